//! Tiles: values that are spelt differently, and that a person would take for one.

use super::Symbols;
use crate::numbering::Numbering;

/// The indices of two values that may be meant as one, the earlier first. Values come in capitals.
pub fn look_alikes(count: usize, value: &dyn Fn(usize) -> String) -> Option<[usize; 2]> {
    let find = |wanted: fn(char) -> bool| (0..count).find(|&i| value(i).contains(wanted));
    // Telling which accented letters are equal takes a table that is too large to ship.
    if let Some(apart) = find(|c| matches!(c, '\u{300}'..='\u{36F}'))
        && let Some(whole) = find(has_accent).filter(|&whole| whole != apart)
    {
        return Some([apart.min(whole), apart.max(whole)]);
    }
    find(|c| matches!(c, '.' | 'E'))?;
    let (mut symbols, mut numbering, mut firsts) = (Symbols::default(), Numbering::default(), Vec::new());
    (0..count).find_map(|i| {
        let seen = numbering.number(symbols.intern(&number(&value(i))?), |_| true);
        firsts.push(i);
        (firsts[seen] != i).then(|| [firsts[seen], i])
    })
}

fn has_accent(c: char) -> bool {
    matches!(c, 'À'..='ɏ' | 'Ḁ'..='ῼ' | 'Ά'..='ΐ' | 'ά'..='ί' | 'ό'..='ώ' | 'Ё' | 'Й')
        && !"ÆÐ×ØÞß÷ĐŁŒ".contains(c)
}

/// One spelling for all the ways to write a number, such as `1`, `1.0` and `1E+00`. Zero is `0`.
pub fn number(value: &str) -> Option<String> {
    let (sign, value) = value.split_at(usize::from(value.starts_with('-')));
    let (mantissa, exponent) = value.split_once(['e', 'E']).unwrap_or((value, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let zeros = digits.bytes().take_while(|&byte| byte == b'0').count();
    let scale = i32::from(exponent.parse::<i16>().ok()?) + whole.len() as i32 - zeros as i32;
    let digits = digits[zeros..].trim_end_matches('0');
    Some(if digits.is_empty() { "0".into() } else { format!("{sign}.{digits}E{scale}") })
}
