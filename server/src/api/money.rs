//! Money's views. Writing in the ledger is done with commands.

use axum::Json;
use domain::{
    PersonId, RowId,
    money::{FeeForm, FeePreview, LedgerPage, LedgerQuery, MoneyView, ReversalPreview, Statement},
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::views::try_view;
use crate::{
    failure::Failure,
    web::{Body, Caller, ClubPath, Path, TournamentPath},
};

type Reply<T> = Result<Json<T>, Failure>;

/// Read the balance and what each person owes, as far as the role may
#[utoipa::path(get, path = "/clubs/{club}/tournaments/{tournament}/money", params(ClubPath, TournamentPath), responses((status = OK, body = MoneyView)))]
pub async fn money(caller: Caller, Path(at): Path<TournamentPath>) -> Reply<MoneyView> {
    try_view(&caller, at, |viewer| viewer.money_view())
}

/// Read a page of the ledger
///
/// It changes nothing. It is a POST so that names and amounts stay out of access logs.
#[utoipa::path(
    post,
    path = "/clubs/{club}/tournaments/{tournament}/ledger/searches",
    params(ClubPath, TournamentPath),
    request_body = LedgerQuery,
    responses((status = OK, body = LedgerPage))
)]
pub async fn ledger(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Body(query): Body<LedgerQuery>,
) -> Reply<LedgerPage> {
    try_view(&caller, at, |viewer| viewer.ledger_page(&query))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct RowPath {
    row: RowId,
}

/// See the balances before and after reversing a row
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/ledger/{row}/reversal",
    params(ClubPath, TournamentPath, RowPath),
    responses((status = OK, body = ReversalPreview))
)]
pub async fn reversal(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Path(RowPath { row }): Path<RowPath>,
) -> Reply<ReversalPreview> {
    try_view(&caller, at, |viewer| viewer.reversal_preview(row))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PayerPath {
    person: PersonId,
}

/// Read one person's charges and payments
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/dues/{person}",
    params(ClubPath, TournamentPath, PayerPath),
    responses((status = OK, body = Statement))
)]
pub async fn statement(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Path(PayerPath { person }): Path<PayerPath>,
) -> Reply<Statement> {
    try_view(&caller, at, |viewer| viewer.statement_of(person))
}

/// See what new fees would do to those already entered
#[utoipa::path(
    post,
    path = "/clubs/{club}/tournaments/{tournament}/fees/previews",
    params(ClubPath, TournamentPath),
    request_body = FeeForm,
    responses((status = OK, body = FeePreview))
)]
pub async fn fee_preview(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Body(form): Body<FeeForm>,
) -> Reply<FeePreview> {
    try_view(&caller, at, |viewer| viewer.fee_preview(&form))
}
