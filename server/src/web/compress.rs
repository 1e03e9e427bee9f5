//! Compressing in memory. The build script shares this file.

use std::io::Write;

const INFALLIBLE: &str = "writing to memory does not fail";

pub fn gzip(plain: &[u8], level: u32) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(level));
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect(INFALLIBLE)
}

pub fn brotli(plain: &[u8], quality: u32) -> Vec<u8> {
    // A window no larger than the input saves megabytes for each page.
    let window_bits = plain.len().next_power_of_two().ilog2().clamp(16, 22);
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, quality, window_bits);
    encoder.write_all(plain).expect(INFALLIBLE);
    encoder.into_inner()
}
