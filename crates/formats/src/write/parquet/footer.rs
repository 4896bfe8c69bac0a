//! Keeping the footer readable by older programs.

/// Gives every leaf the sort order `TYPE_ORDER`, in the last bytes of a file.
///
/// The `parquet` crate always states newer orders for floats and INT96, and Polars up to 1.38 cannot
/// open such a file. An order only says how to read statistics, and these types are written with none.
///
/// The orders are the footer's last field. In Thrift each takes three bytes: its number in the high
/// half of the first, and two stops. One more stop, the footer's length and `PAR1` end the file.
pub(super) fn use_plain_orders(tail: &mut [u8], leaves: usize) {
    const STRUCT: u8 = 0x0C;
    const TYPE_ORDER: u8 = 0x10 | STRUCT;
    let end = tail.len() - b"\0sizePAR1".len();
    let (orders, _) = tail[end - 3 * leaves..end].as_chunks_mut();
    if orders.iter().all(|&[first, stop, last]| first & 0x0F == STRUCT && stop == 0 && last == 0) {
        orders.fill([TYPE_ORDER, 0, 0]);
    }
}
