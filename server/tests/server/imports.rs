use std::io::Write;

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    club::{Club, win},
    real_results::data,
    site::{Reply, Site, items, text},
};

const CLEAN: &str = "Name,Club,Phone,Category,Partner
Mira Öztürk,Quay,0161 496 0001,Open Doubles,Teo D'Arcy
Teo D'Arcy,Quay,0161 496 0002,Open Doubles,Mira Öztürk
王 小明,Dock,0161 496 0003,Open Doubles,\"Silva, Rui\"
\"Silva, Rui\",Dock,0161 496 0004,Open Doubles,王 小明
";
const PAIRS: [&str; 2] = ["Mira Öztürk + Teo D'Arcy", "Silva, Rui + 王 小明"];

async fn with_doubles(site: &Site) -> Club {
    let club = Club::found(site).await;
    club.category(site, json!({"name": "Open Doubles", "discipline": "doubles"}), &[]).await;
    club.category(site, json!({"name": "Men’s singles"}), &[]).await;
    club
}

async fn import(site: &Site, club: &Club, query: &str, file: impl Into<Vec<u8>>) -> Reply {
    let path = club.tournament_path(&format!("/imports{query}"));
    Reply::to(site.request(Method::POST, &path).bearer_auth(&club.token).body(file.into())).await
}

async fn entered(site: &Site, club: &Club) -> Vec<String> {
    let names = |entry: &Value| {
        let mut names: Vec<_> = items(&entry["people"]).iter().map(|person| text(&person["name"])).collect();
        names.sort();
        names.join(" + ")
    };
    let mut entries: Vec<_> =
        items(&club.view(site, "/entries").await.ok()["entries"]).iter().map(names).collect();
    entries.sort();
    entries
}

fn workbook(rows: &[(u32, u16, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_string(0, 0, "Notes on the hall").unwrap();
    let sheet = workbook.add_worksheet();
    for &(row, first, cells) in rows {
        sheet.write_row(row, first, cells.split('|')).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn open_document(rows: &[&str]) -> Vec<u8> {
    let cell = |text: &str| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |cells: &&str| {
        format!("<table:table-row>{}</table:table-row>", cells.split('|').map(cell).collect::<String>())
    };
    let table = format!(
        r#"<table:table table:name="Entries">{}</table:table>"#,
        rows.iter().map(row).collect::<String>()
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", format!("<office:document-content>{table}</office:document-content>").as_bytes()),
    ])
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_file_gives_the_same_entries_however_it_was_saved_or_typed() {
    let separated =
        |mark: &str| CLEAN.replace("Silva, Rui", "§").replace(',', mark).replace('§', "Silva, Rui");
    let utf16: Vec<u8> =
        format!("\u{feff}{}", separated("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n,,,,\n"),
        format!("\u{feff}Player list, spring\n\n{CLEAN}"),
        format!("sep=;\n{}", separated(";")),
        separated("\t"),
        separated(" ;  "),
        CLEAN.replace("Open Doubles", "OPEN  doubles").replace("Name,Club", "NAME ,\u{a0}club").replace(",Teo D'Arcy", ",teo d’arcy"),
        CLEAN.replace('Ö', "O\u{308}").replacen('ü', "u\u{308}", 1),
        "Partner's name;Event;Player\nTeo D'Arcy;Open Doubles;Mira Öztürk\n王 小明;Open Doubles;Silva, Rui".to_owned(),
        "Pair\tEvent\nMira Öztürk & Teo D'Arcy\tOpen Doubles\nSilva, Rui/王 小明\tOpen Doubles".to_owned(),
        "Open Doubles\tMira Öztürk / Teo D'Arcy\nOpen Doubles\tSilva, Rui and 王 小明".to_owned(),
        "Sunday!\n*Open doubles* 🏸\n1. Mira Öztürk / Teo D’Arcy 👍🏽\n2)\u{2060}Silva, Rui + 王 小明 (paid)\n3.\n".to_owned(),
    ];
    let xlsx = workbook(&[
        (0, 0, "Spring"),
        (2, 1, "First name|Surname|Event|Partner"),
        (3, 1, "Mira|Öztürk|Open Doubles|Teo D'Arcy"),
        (5, 1, "王|小明|Open Doubles|Silva, Rui"),
    ]);

    let ods = open_document(&[
        "Event|Pair",
        "Open Doubles|Mira Öztürk / Teo D'Arcy",
        "Open Doubles|Silva, Rui / 王 小明",
    ]);

    let site = Site::start().await;
    for file in texts.map(String::into_bytes).into_iter().chain([utf16, xlsx, ods]) {
        let (club, shown) = (with_doubles(&site).await, String::from_utf8_lossy(&file).into_owned());
        assert_eq!(import(&site, &club, "?preview=true", file.clone()).await.ok()["added"], 2, "{shown}");
        assert_eq!(entered(&site, &club).await, [""; 0]);
        assert_eq!(import(&site, &club, "", file).await.ok()["review"], json!([]), "{shown}");
        assert_eq!(entered(&site, &club).await, PAIRS, "{shown}");
    }
}

#[tokio::test]
async fn importing_again_adds_only_what_is_new_and_touches_no_result() {
    let site = Site::start().await;
    let club = with_doubles(&site).await;
    import(&site, &club, "", CLEAN).await.ok();
    let entry = club.view(&site, "/entries").await.ok()["entries"][0].take();
    let mira = site
        .get(&club.token, &club.path(&format!("/people/{}", text(&entry["people"][0]["person"]))))
        .await
        .ok();
    assert_eq!([&mira["phone"], &mira["affiliation"]], ["0161 496 0001", "Quay"]);
    club.send(&site, json!({"type": "draw.make", "category": entry["category"]})).await.ok();
    club.send(&site, win(&club.matches(&site).await[0])).await.ok();

    let (matches, events) = (club.matches(&site).await, club.log(&site).await.len());
    assert_eq!(import(&site, &club, "", CLEAN).await.ok()["added"], 0);
    let export = club.view(&site, "/exports/entries/csv").await.text;
    assert_eq!(import(&site, &club, "", export).await.ok()["added"], 0);
    assert_eq!(club.log(&site).await.len(), events);

    let report =
        import(&site, &club, "", format!("{CLEAN}Teo D'Arcy,Quay,,\"MS; Open Doubles\",Mira Öztürk"))
            .await
            .ok();
    assert_eq!([&report["added"], &report["people_added"]], [1, 0]);
    assert_eq!(club.matches(&site).await, matches);
}

#[tokio::test]
async fn what_is_in_doubt_is_held_for_an_answer_and_the_rest_goes_in() {
    let site = Site::start().await;
    let club = with_doubles(&site).await;
    import(&site, &club, "", CLEAN).await.ok();
    let file = "Name,Club,Category,Partner\nMira Ozturk,,Men's singles,\nJo Park,Quay,MS,\nJo Park,Dock,MS,\nKim Ito,,Juniors,\n\
                Al Roy,,Open Doubles,Bea Fox\nCal Fry,,Open Doubles,Bea Fox\nDee Hart,,Open Doubles,TBC";
    let report = import(&site, &club, "", file).await.ok();
    let verdicts: Vec<_> = items(&report["rows"]).iter().map(|row| text(&row["verdict"])).collect();
    assert_eq!(verdicts, ["held", "added", "check", "held", "refused", "refused", "check"]);
    assert_eq!(report["questions"][1]["words"], "Is “Mira Ozturk” Mira Öztürk (Quay)?");

    let answers = format!("?answers={}.0,{}.0", report["questions"][0]["id"], report["questions"][1]["id"]);
    assert_eq!(
        import(&site, &club, &format!("{answers}&seen={}", report["fingerprint"]), file).await.refusal(),
        (422, "import_outdated")
    );
    let answered = import(&site, &club, &answers, file).await.ok();
    assert_eq!([&answered["added"], &answered["people_added"]], [2, 1]);
    assert_eq!(
        entered(&site, &club).await,
        ["Dee Hart", "Jo Park", "Jo Park", "Kim Ito", "Mira Öztürk", PAIRS[0], PAIRS[1]]
    );
}

#[tokio::test]
async fn common_layouts_are_read_as_they_were_meant() {
    let site = Site::start().await;
    for (file, expected) in [
        (
            "Name,Event 1,Partner 1,Event 2,Partner 2\nAl Roy,MD,Bo Li,XD,Cy Wu",
            &["Al Roy + Bo Li", "Al Roy + Cy Wu"][..],
        ),
        (
            "Name,Events,Doubles partner,Mixed partner\nAl Roy,\"MD, XD\",Bo Li,",
            &["Al Roy", "Al Roy + Bo Li"],
        ),
        ("Name,Event,Partner first name,Partner surname\nAl Roy,MD,Bo,Li", &["Al Roy + Bo Li"]),
        ("Name,MS,MD\nAl Roy,x,Bo Li\nCy Wu,no,", &["Al Roy", "Al Roy + Bo Li"]),
        ("Event,Player A,Player B\nMD,Al Roy,Bo Li", &["Al Roy + Bo Li"]),
        ("Name,Event,Division\nAl Roy,Open,Doubles\nTotal,,", &["Al Roy"]),
        ("Name,Event,Status\nAl Roy,MS,Entered\nBo Li,MS,Withdrawn", &["Al Roy"]),
        ("Name,Born,Event\nWei Chen,1970,MS\nWei Chen,2008,MS", &["Wei Chen", "Wei Chen"]),
        ("Name,Club,Event\nAl Roy,Quay,MS\nAl Roy,Quay BC,MS", &["Al Roy"]),
        ("MS\n1. Al Roy - paid\n2. ~Bo Li~\nWaiting list\n1. Cy Wu", &["Al Roy"]),
    ] {
        let club = with_doubles(&site).await;
        club.category(&site, json!({"name": "Men's doubles", "discipline": "doubles"}), &[]).await;
        club.category(&site, json!({"name": "Mixed doubles", "discipline": "mixed"}), &[]).await;
        for _ in 0..2 {
            import(&site, &club, "", file).await.ok();
            assert_eq!(entered(&site, &club).await, expected, "{file}");
        }
    }
}

#[tokio::test]
async fn the_organizer_can_change_the_mapping() {
    let site = Site::start().await;
    let club = with_doubles(&site).await;
    let file = "Spieler;Konkurrenz;Mit\nMira Öztürk;Open Doubles;Teo D'Arcy";
    import(&site, &club, "?header=1&columns=name,category,partner", file).await.ok();
    assert_eq!(entered(&site, &club).await, PAIRS[..1]);
}

#[tokio::test]
async fn a_file_that_cannot_be_used_gets_its_own_message_and_changes_nothing() {
    let site = Site::start().await;
    let club = with_doubles(&site).await;
    let (events, xlsx) = (club.log(&site).await.len(), workbook(&[(0, 0, "Name"), (1, 0, "Ana Lim")]));
    for (file, code) in [
        (Vec::new(), "empty_file"),
        (b" \r\n,,,\r\n".to_vec(), "empty_file"),
        (b"Name,Club\n".to_vec(), "no_names"),
        (b"Club,Level,Category\nQuay,A,Open Doubles".to_vec(), "no_names"),
        (b"Name\nJos\xe9 Ruiz".to_vec(), "unknown_encoding"),
        (b"Name,Club\n\"Ana,Quay\nBo,Dock".to_vec(), "unclosed_quote"),
        (b"%PDF-1.7\nName".to_vec(), "wrong_kind_of_file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "wrong_kind_of_file"),
        (b"<html><body>Name</body></html>".to_vec(), "wrong_kind_of_file"),
        (xlsx[..xlsx.len() / 2].to_vec(), "damaged_file"),
        (zipped(&[("notes.txt", b"Name")]), "damaged_file"),
        (zipped(&[("xl/workbook.xml", &vec![b' '; 65 << 20])]), "file_too_large"),
        (workbook(&[(0, 0, "Name"), (1_000_000, 16_000, "stray")]), "too_many_cells"),
        ("Ana Lim\n".repeat(30_100).into_bytes(), "too_many_cells"),
        (vec![b'a'; (5 << 20) + 1], "file_too_large"),
    ] {
        assert_eq!(import(&site, &club, "", file).await.refusal().1, code);
    }
    assert_eq!(club.log(&site).await.len(), events);
    assert_eq!(
        import(&site, &club.joined_as(&site, "referee", None).await.0, "?preview=true", CLEAN).await.status,
        403
    );
}

#[tokio::test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
async fn one_entry_list_saved_in_eight_ways_gives_its_four_pairs() {
    let site = Site::start().await;
    let mut found = Vec::new();
    for file in data("entries").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let club = with_doubles(&site).await;
        let report = import(&site, &club, "", std::fs::read(&file).unwrap()).await.ok();
        assert_eq!([&report["added"], &report["people_added"]], [4, 8], "{file:?}");
        let review: Vec<_> = items(&report["review"]).iter().map(|row| text(&row["message"])).collect();
        let expected = file.ends_with("form-responses.csv").then_some("Is “Anna Lim” Ana Lim (Northside)?");
        assert_eq!(review, expected.as_slice(), "{file:?}");
        found.push(entered(&site, &club).await);
    }
    assert_eq!(found, vec![found[0].clone(); 8]);
}

#[tokio::test]
async fn columns_headed_by_a_discipline_may_name_the_category() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let file = "Name,M/F,Singles,Doubles,Doubles partner,Mixed,Mixed partner,Paid?,Spare
CY PATEL,M,MS,MD,Abe Novak,,,yes,
Abe Novak,M,Men's singles,mens doubles,Cy Patel,XD,Di Evans,,
Di Evans,F,WS,,,Mixed doubles,Abe Novak,,";
    let report = import(&site, &club, "", file).await.ok();
    assert_eq!(report["mapping"]["columns"][1], "gender");
    let notes = ["Creates Men's singles, mens doubles, Mixed doubles and WS.", "Does not read “Paid?”."];
    assert_eq!(report["notes"], json!(notes));
    let expected = ["Abe Novak", "Abe Novak + Cy Patel", "Abe Novak + Di Evans", "Cy Patel", "Di Evans"];
    assert_eq!(entered(&site, &club).await, expected);
}
