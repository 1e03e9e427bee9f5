//! How much the server takes on. A hall's phones share one address, so no limit goes by address.

use std::{num::NonZeroU32, time::Duration};

use governor::Quota;

pub const BODY_BYTES: usize = 256 << 10;
pub const FORM_BYTES: usize = 64 << 10;
/// A request's line and headers. A slow reader has no more than this waiting for it, either.
pub const BUFFER_BYTES: usize = 64 << 10;
pub const CLUB_FILE_BYTES: usize = 128 << 20;
pub const UNPACKED_CLUB_BYTES: u64 = 1 << 30;

pub const CONNECTIONS: usize = 20_000;
pub const UPLOADS: usize = 32;
pub const WAITING_CHANGES: usize = 4096;
/// For a request to begin, or for more of its body. It is longer than a proxy keeps an idle connection.
pub const SILENCE: Duration = Duration::from_secs(75);

pub const CHANGES_BY_A_LINK: Quota = rate(50_000, 100);
pub const SIGN_UPS_IN_A_TOURNAMENT: Quota = rate(2500, 1);
pub const CLUBS_BY_OPEN_SIGN_UP: Quota = rate(1000, 1);

const fn rate(burst: u32, each_second: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(each_second).expect("a rate is above zero"))
        .allow_burst(NonZeroU32::new(burst).expect("a burst is above zero"))
}
