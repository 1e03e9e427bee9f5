//! Every way that a request can fail, as a status and a [`Problem`].

use axum::{
    Json,
    extract::rejection::{JsonRejection, PathRejection, QueryRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use domain::{Problem, Refusal, import::ImportRefusal};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;

use crate::{keeping::ClubFileRefusal, store::StoreError};

#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Failure {
    #[error(transparent)]
    #[strum(transparent)]
    Refused(#[from] Refusal),
    /// A refusal as its receipt has it, so that a repeated command gets the same one.
    #[error("{}", .0.problem.message)]
    Receipted(Rejection),
    #[error(
        "This needs a link that is still valid. Open your personal link, or ask an organizer for a new one."
    )]
    SignedOut,
    #[error("This needs the host link, which the server prints when it starts.")]
    HostLinkNeeded,
    #[error("The request came from another site, so it was not carried out.")]
    OtherOrigin,
    #[error("This id was already used for a different command. Give each command its own.")]
    CommandIdReused,
    #[error("The request is larger than the server accepts.")]
    TooLarge,
    #[error("The server has too much waiting. Try again in a moment.")]
    Busy,
    #[error("That is more than the server takes in so short a time. Try again in a moment.")]
    TooFast,
    #[error("This club is already on this server, so nothing was changed.")]
    ClubExists,
    #[error(transparent)]
    #[strum(transparent)]
    ClubFile(#[from] ClubFileRefusal),
    #[error("The server cannot use its database. Nothing is lost: try again in a moment.")]
    StoreUnavailable(#[from] StoreError),
    #[error("The server met a fault of its own. Try again in a moment.")]
    Fault(#[from] anyhow::Error),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rejection {
    pub status: u16,
    pub problem: Problem,
}

impl Failure {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::Denied(_)) | Self::HostLinkNeeded | Self::OtherOrigin => {
                StatusCode::FORBIDDEN
            }
            Self::Refused(Refusal::NotFound(_)) => StatusCode::NOT_FOUND,
            Self::Refused(Refusal::Import(ImportRefusal::FileTooLarge)) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Refused(Refusal::Malformed(_)) => StatusCode::BAD_REQUEST,
            Self::Refused(_) | Self::ClubFile(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Receipted(first) => StatusCode::from_u16(first.status).unwrap_or(StatusCode::CONFLICT),
            Self::SignedOut => StatusCode::UNAUTHORIZED,
            Self::CommandIdReused | Self::ClubExists => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy | Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::StoreUnavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Fault(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// What the caller is told. The cause of a server's fault goes to the log instead.
    pub fn report(&self) -> Problem {
        if self.status().is_server_error() {
            tracing::error!(cause = ?self, "a request failed");
        }
        match self {
            Self::Receipted(first) => first.problem.clone(),
            _ => Problem { code: <&str>::from(self).to_owned(), message: self.to_string() },
        }
    }

    pub fn not_found(noun: &'static str) -> Self {
        Refusal::NotFound(noun).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        // Whoever is turned away for lack of room must not go on holding a connection.
        let close = matches!(self, Self::Busy).then_some([("connection", "close")]);
        (self.status(), close, Json(self.report())).into_response()
    }
}

impl From<tokio::task::JoinError> for Failure {
    fn from(panic: tokio::task::JoinError) -> Self {
        Self::Fault(panic.into())
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::TooLarge,
            _ => Refusal::Malformed(rejection.body_text()).into(),
        }
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Refusal::Malformed(rejection.body_text()).into()
    }
}

impl From<PathRejection> for Failure {
    fn from(_: PathRejection) -> Self {
        Self::not_found("address")
    }
}
