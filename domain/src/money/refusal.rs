use strum::IntoStaticStr;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MoneyRefusal {
    #[error("The amount is zero, so there is nothing to record.")]
    AmountZero,
    #[error("An amount cannot be negative. To take money back, reverse its row or record a refund.")]
    AmountNegative,
    #[error("That is more than {0}, the most that one entry can be. Check the amount.")]
    AmountAbsurd(String),
    #[error("That is not an amount in the club's currency. Type one like {0}.")]
    AmountUnreadable(String),
    #[error("That could be thousands or decimals. Type {0}, or {1}.")]
    AmountAmbiguous(String, String),
    #[error("{0} has {1} decimal places, and that amount has more.")]
    AmountTooFine(String, u8),
    #[error("The date must be like 2027-03-13, within ten years, and not in the future.")]
    DateUnusable,
    #[error("Choose at least one person.")]
    NobodyChosen,
    #[error("{0} is too little to share among {1} people.")]
    TooLittleToShare(String, usize),
    #[error("{name} has {credit} of credit to refund. To give back more, waive or cancel a charge first.")]
    RefundExceedsCredit { name: String, credit: String },
    #[error("{name} has only {charged} of charges left to waive.")]
    WaiverExceedsCharges { name: String, charged: String },
    #[error("{name} is owed {owed} for expenses. Repay that or less.")]
    RepaymentExceedsDebt { name: String, owed: String },
    #[error("{pot} holds only {held}. Count it first if there is more.")]
    NotEnoughHeld { pot: String, held: String },
    #[error("Money cannot be handed to where it already is. Choose another place.")]
    SamePot,
    #[error(
        "{name} now owes {owes}, which is not what this device showed. Someone may have taken the payment already."
    )]
    BalanceMovedOn { name: String, owes: String },
    #[error("Someone has already answered that notice of payment.")]
    NoticeAnswered,
    #[error("No. {0} has already been reversed, by no. {1}.")]
    AlreadyReversed(u32, u32),
    #[error("No. {0} is itself a reversal. Record the entry again instead.")]
    ReversalOfReversal(u32),
    #[error("{0} has been repaid for that expense. Reverse the repayment first.")]
    ExpenseRepaid(String),
    #[error("The entries have changed since the preview. Preview the fees again.")]
    FeePreviewOutdated,
    #[error("A late fee needs the time from which it applies.")]
    LateFeeNeedsTime,
}
