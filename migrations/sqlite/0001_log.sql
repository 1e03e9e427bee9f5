CREATE TABLE clubs (
    club TEXT PRIMARY KEY
) STRICT;

-- The log. It holds ids and outcomes, never personal details or secrets.
CREATE TABLE events (
    club    TEXT    NOT NULL REFERENCES clubs,
    seq     INTEGER NOT NULL,
    type    TEXT    NOT NULL,
    version INTEGER NOT NULL,
    actor   TEXT,
    at_ms   INTEGER NOT NULL,
    fields  TEXT    NOT NULL,
    PRIMARY KEY (club, seq)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER events_are_never_updated BEFORE UPDATE ON events
BEGIN
    SELECT RAISE(ABORT, 'the log is append-only');
END;

CREATE TRIGGER events_are_never_deleted BEFORE DELETE ON events
BEGIN
    SELECT RAISE(ABORT, 'the log is append-only');
END;

-- Keeps the sequence gapless, and stops INSERT OR REPLACE, which fires neither trigger above.
CREATE TRIGGER events_are_only_appended BEFORE INSERT ON events
WHEN NEW.seq <> 1 + (SELECT coalesce(max(seq), 0) FROM events WHERE club = NEW.club)
BEGIN
    SELECT RAISE(ABORT, 'the log is append-only');
END;

-- Personal details, free text and the hashes of links. Erasing one leaves a row that says only that.
CREATE TABLE details (
    club   TEXT NOT NULL REFERENCES clubs,
    kind   TEXT NOT NULL,
    id     TEXT NOT NULL,
    detail TEXT NOT NULL,
    -- The last event of the append that wrote it.
    seq    INTEGER NOT NULL,
    PRIMARY KEY (club, kind, id)
) STRICT, WITHOUT ROWID;

-- The first answer to each command, under a keyed digest of its content.
CREATE TABLE receipts (
    club    TEXT    NOT NULL REFERENCES clubs,
    command TEXT    NOT NULL,
    digest  TEXT    NOT NULL,
    answer  TEXT    NOT NULL,
    PRIMARY KEY (club, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE public_codes (
    code       TEXT PRIMARY KEY,
    club       TEXT NOT NULL REFERENCES clubs,
    tournament TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The links that a browser holds. `device` is the hash of its cookie.
CREATE TABLE device_links (
    device    TEXT    NOT NULL,
    club      TEXT    NOT NULL REFERENCES clubs,
    link      TEXT    NOT NULL,
    chosen_us INTEGER NOT NULL,
    PRIMARY KEY (device, club, link)
) STRICT, WITHOUT ROWID;
