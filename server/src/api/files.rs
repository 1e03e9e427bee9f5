//! Imports and exports.

use std::sync::Arc;

use axum::{
    Json,
    body::to_bytes,
    extract::{Request, State},
    http::header,
    response::{IntoResponse, Response},
};
use domain::{
    CategoryId, LinkId, Outcome, Refusal,
    export::Export,
    import::{Answer, ImportOptions, ImportRefusal, ImportReport, MAX_FILE_MB},
};
use serde::Deserialize;
use tokio::{sync::Semaphore, task::spawn_blocking};
use utoipa::IntoParams;

use crate::{
    failure::Failure,
    files::{self, FileFormat},
    open_club::{Author, OpenClub, active},
    secrets,
    server::App,
    web::{Caller, ClubPath, Path, Query, TournamentPath},
};

/// Reading a file takes a core and tens of megabytes, so only a few are read at once.
static READERS: Semaphore = Semaphore::const_new(2);
static UPLOADS: Semaphore = Semaphore::const_new(crate::limits::UPLOADS);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Reports what would happen, and adds nothing.
    #[serde(default)]
    preview: bool,
    /// The header's line, or 0 for none.
    header: Option<u32>,
    /// What each column holds, such as `name,ignore,category`.
    columns: Option<String>,
    /// For rows that name none.
    category: Option<CategoryId>,
    /// Answers to a preview's questions, as `ID.CHOICE,ID.CHOICE`, with choices counted from 0.
    answers: Option<String>,
    /// A preview's `fingerprint`.
    seen: Option<u32>,
}

impl ImportQuery {
    fn options(&self) -> Option<ImportOptions> {
        let answer = |pair: &str| {
            let (question, choice) = pair.split_once('.')?;
            Some(Answer { question: question.parse().ok()?, choice: choice.parse().ok()? })
        };
        let columns = self.columns.as_ref().map(|list| list.split(',').map(str::parse).collect());
        let answers = self
            .answers
            .iter()
            .flat_map(|list| list.split_terminator(','))
            .map(answer)
            .collect::<Option<_>>()?;
        Some(ImportOptions {
            header: self.header,
            columns: columns.transpose().ok()?,
            category: self.category,
            answers,
        })
    }
}

/// Import entries
///
/// The body is a CSV, TSV, XLSX, XLS or ODS file, or pasted text. What is new and beyond doubt is
/// added, and the rest is listed under `review`.
#[utoipa::path(
    post, path = "/clubs/{club}/tournaments/{tournament}/imports", params(ClubPath, TournamentPath, ImportQuery),
    request_body(content = Vec<u8>, content_type = "application/octet-stream"),
    responses((status = OK, body = ImportReport))
)]
pub async fn import(
    State(app): State<App>,
    Caller { club, grant }: Caller,
    Path(TournamentPath { tournament }): Path<TournamentPath>,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> Result<Json<ImportReport>, Failure> {
    club.read().may_import(&grant, tournament)?;
    let options = query
        .options()
        .ok_or_else(|| Refusal::Malformed("`columns` or `answers` is not a list of its kind".into()))?;
    let (sheet, unread) = read_upload(&app, request).await?;
    let plan = move |club: &domain::Club| {
        let (outcome, mut report) =
            club.import(&active(club, grant.link)?, tournament, &sheet, &options, secrets::seed())?;
        if !query.preview && query.seen.is_some_and(|seen| seen != report.fingerprint) {
            Err(Refusal::from(ImportRefusal::ImportOutdated))?;
        }
        report.notes.extend(
            unread.iter().map(|name| format!("The sheet “{name}” is not read. Paste it in afterwards.")),
        );
        Ok((outcome, report))
    };
    Ok(Json(plan_and_apply(&club, grant.link, query.preview, plan).await?))
}

/// The first sheet of the request's body, and the names of any others.
pub async fn read_upload(app: &App, request: Request) -> Result<files::Read, Failure> {
    let _place = UPLOADS.try_acquire().or(Err(Failure::Busy))?;
    let bytes = to_bytes(request.into_body(), MAX_FILE_MB << 20).await;
    let bytes = bytes.or(Err(Refusal::from(ImportRefusal::FileTooLarge)))?;
    let _turn = READERS.acquire().await;
    Ok(files::read_apart(&app.program, &bytes).await?.map_err(Refusal::from)?)
}

/// Plans an import outside the writer, and again inside it only if something has happened since.
pub async fn plan_and_apply<Report: Send + 'static>(
    club: &Arc<OpenClub>,
    by: LinkId,
    is_preview: bool,
    plan: impl Fn(&domain::Club) -> Result<(Outcome, Report), Failure> + Send + 'static,
) -> Result<Report, Failure> {
    let open = club.clone();
    let (seq, planned, plan) = spawn_blocking(move || {
        let club = open.read();
        (club.seq, plan(&club), plan)
    })
    .await?;
    let planned = planned?;
    if is_preview {
        return Ok(planned.1);
    }
    let (send_report, report) = tokio::sync::oneshot::channel();
    club.change(Author::Link(by), move |club, _| {
        let (outcome, report) = if club.seq == seq { planned } else { plan(club)? };
        send_report.send(report).ok();
        Ok(outcome)
    })
    .await?;
    Ok(report.await.map_err(anyhow::Error::from)?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ExportPath {
    #[param(inline)]
    export: Export,
    #[param(inline)]
    format: FileFormat,
}

/// Download a table of the tournament, or of its money
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/exports/{export}/{format}", params(ClubPath, TournamentPath, ExportPath),
    responses((status = OK, body = Vec<u8>, content_type = "application/octet-stream"))
)]
pub async fn export(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Path(wanted): Path<ExportPath>,
) -> Result<Response, Failure> {
    let ExportPath { export, format } = wanted;
    let table = caller.club.read().viewer(&caller.grant, at.tournament)?.export(export)?;
    let file = spawn_blocking(move || format.write(&table)).await??;
    let saved_as = format!("attachment; filename=\"{}.{}\"", <&str>::from(export), <&str>::from(format));
    Ok(([(header::CONTENT_TYPE, format.content_type()), (header::CONTENT_DISPOSITION, &saved_as)], file)
        .into_response())
}
