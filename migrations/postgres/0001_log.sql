-- The same tables as SQLite's, whose comments say what each holds.
CREATE TABLE clubs (
    club TEXT PRIMARY KEY
);

CREATE TABLE events (
    club    TEXT   NOT NULL REFERENCES clubs,
    seq     BIGINT NOT NULL,
    type    TEXT   NOT NULL,
    version BIGINT NOT NULL,
    actor   TEXT,
    at_ms   BIGINT NOT NULL,
    fields  TEXT   NOT NULL,
    PRIMARY KEY (club, seq)
);

CREATE FUNCTION keep_the_log_append_only() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        IF NEW.seq = 1 OR EXISTS (SELECT FROM events WHERE club = NEW.club AND seq = NEW.seq - 1) THEN
            RETURN NEW;
        END IF;
    END IF;
    RAISE EXCEPTION 'the log is append-only';
END
$$;

CREATE TRIGGER events_are_only_appended BEFORE INSERT ON events
    FOR EACH ROW EXECUTE FUNCTION keep_the_log_append_only();

CREATE TRIGGER events_are_never_changed BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    EXECUTE FUNCTION keep_the_log_append_only();

CREATE TABLE details (
    club   TEXT   NOT NULL REFERENCES clubs,
    kind   TEXT   NOT NULL,
    id     TEXT   NOT NULL,
    detail TEXT   NOT NULL,
    seq    BIGINT NOT NULL,
    PRIMARY KEY (club, kind, id)
);

-- For a server that is catching up with another's writes.
CREATE INDEX details_by_seq ON details (club, seq);

CREATE TABLE receipts (
    club    TEXT NOT NULL REFERENCES clubs,
    command TEXT NOT NULL,
    digest  TEXT NOT NULL,
    answer  TEXT NOT NULL,
    PRIMARY KEY (club, command)
);

CREATE TABLE public_codes (
    code       TEXT PRIMARY KEY,
    club       TEXT NOT NULL REFERENCES clubs,
    tournament TEXT NOT NULL
);

CREATE TABLE device_links (
    device    TEXT   NOT NULL,
    club      TEXT   NOT NULL REFERENCES clubs,
    link      TEXT   NOT NULL,
    chosen_us BIGINT NOT NULL,
    PRIMARY KEY (device, club, link)
);

-- The first server's key, which the others take as their own. Backups leave it out.
CREATE TABLE shared_key (
    only_row BOOLEAN PRIMARY KEY CHECK (only_row),
    key      BYTEA   NOT NULL
);
