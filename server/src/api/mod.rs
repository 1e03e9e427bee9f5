//! The HTTP API. Each route is declared once, and the OpenAPI document is made from the declarations.

mod club_file;
mod clubs;
mod commands;
mod device;
mod files;
mod history;
mod links;
mod match_day;
mod money;
mod ratings;
mod screens;
mod views;

use axum::{Router, body::Bytes, extract::DefaultBodyLimit, http::header::CONTENT_TYPE, routing::get};
pub use clubs::found;
pub use device::places;
use domain::Problem;
pub use links::{accept, invite};
pub use screens::build_page;
use utoipa::{
    OpenApi, PartialSchema,
    openapi::{
        self, ContentBuilder, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{failure::Failure, server::App};

#[derive(OpenApi)]
#[openapi(
    info(title = "SmashDay", description = "Commands go in, and views come out as the caller's role may see them."),
    security(("token" = []))
)]
struct Document;

pub fn router() -> Router<App> {
    let v1 = OpenApiRouter::new()
        .routes(routes!(clubs::create, clubs::list))
        .routes(routes!(clubs::recover))
        .routes(routes!(club_file::export))
        .routes(routes!(club_file::import))
        .routes(routes!(commands::submit))
        .routes(routes!(commands::preview))
        .routes(routes!(commands::log))
        .routes(routes!(links::issue))
        .routes(routes!(links::slips))
        .routes(routes!(links::peek))
        .routes(routes!(links::claim))
        .routes(routes!(device::list, device::choose, device::sign_out))
        .routes(routes!(screens::page))
        .routes(routes!(screens::live))
        .routes(routes!(views::person))
        .routes(routes!(views::applicant))
        .routes(routes!(views::tournament))
        .routes(routes!(views::entries))
        .routes(routes!(views::matches))
        .routes(routes!(views::standings))
        .routes(routes!(views::public))
        .routes(routes!(match_day::taps))
        .routes(routes!(match_day::calendar))
        .routes(routes!(match_day::team_calendar))
        .routes(routes!(match_day::public_calendar))
        .routes(routes!(ratings::list))
        .routes(routes!(ratings::profile))
        .routes(routes!(ratings::summary))
        .routes(routes!(ratings::import))
        .routes(routes!(money::money))
        .routes(routes!(money::ledger))
        .routes(routes!(money::reversal))
        .routes(routes!(money::statement))
        .routes(routes!(money::fee_preview))
        .routes(routes!(files::import))
        .routes(routes!(files::export))
        .routes(routes!(history::history));
    let (router, document) =
        OpenApiRouter::with_openapi(Document::openapi()).nest("/api/v1", v1).split_for_parts();
    // As text it is a tenth of the memory.
    let document = Bytes::from(complete(document).to_json().expect("the document is plain data"));
    router
        .route("/api/v1/openapi.json", get(|| async { ([(CONTENT_TYPE, "application/json")], document) }))
        .route("/api/{*unknown}", axum::routing::any(|| async { Failure::not_found("address") }))
        .layer(DefaultBodyLimit::max(crate::limits::BODY_BYTES))
}

/// Adds what every route shares: the bearer token, and the shape of a refusal.
fn complete(mut document: openapi::OpenApi) -> openapi::OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", token);
    let problem = ContentBuilder::new().schema(Some(Problem::schema())).build();
    let refusal = ResponseBuilder::new()
        .description("A refusal, or after a 5xx or a 429, a reason to try again")
        .content("application/json", problem)
        .build();
    for path in document.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten()
        {
            operation
                .responses
                .responses
                .extend(["4XX", "5XX"].map(|class| (class.to_owned(), refusal.clone().into())));
        }
    }
    document
}
