//! The ids of buttons and forms: `version:action:arguments`.
//!
//! Posted buttons outlive restarts and upgrades, so a form that has been released must be read for ever.

use crate::engine::Page;
use crate::rules::Letter;
use crate::rules::duel::Number;
use crate::screens::Control;

pub fn encode(control: Control) -> String {
    match control {
        Control::Key(game, letter) => format!("1:k:{game}:{letter}"),
        Control::Hint(game) => format!("1:h:{game}"),
        Control::Solve(game) => format!("1:s:{game}"),
        Control::Review(game) => format!("1:v:{game}"),
        Control::PlayAgain(game) => format!("1:a:{game}"),
        Control::Share(game) => format!("1:t:{game}"),
        Control::Pick(game, number) => format!("1:n:{game}:{number}"),
        Control::Decline(game) => format!("1:d:{game}"),
        Control::Rematch(game) => format!("1:r:{game}"),
        Control::Turn(Page { game, period, turn_to }) => {
            format!("1:p:{}:{}:{}", <&str>::from(game), <&str>::from(period), turn_to.unwrap_or(0))
        }
        Control::Challenge => "1:c".into(),
        Control::Reset(Some(user)) => format!("1:z:{user}"),
        Control::Reset(None) => "1:z:all".into(),
        Control::Forget => "1:f".into(),
        Control::Cancel => "1:x".into(),
    }
}

pub fn decode(id: &str) -> Option<Control> {
    Some(match id.strip_prefix("1:")?.split(':').collect::<Vec<_>>()[..] {
        ["k", game, key] => Control::Key(game.parse().ok()?, Letter::of(key.parse().ok().filter(char::is_ascii)?)?),
        ["h", game] => Control::Hint(game.parse().ok()?),
        ["s", game] => Control::Solve(game.parse().ok()?),
        ["v", game] => Control::Review(game.parse().ok()?),
        ["a", game] => Control::PlayAgain(game.parse().ok()?),
        ["t", game] => Control::Share(game.parse().ok()?),
        ["n", game, number] => Control::Pick(game.parse().ok()?, Number::parse(number)?),
        ["d", game] => Control::Decline(game.parse().ok()?),
        ["r", game] => Control::Rematch(game.parse().ok()?),
        ["p", game, period, page] => Control::Turn(Page {
            game: game.parse().ok()?,
            period: period.parse().ok()?,
            turn_to: Some(page.parse().ok()?),
        }),
        ["c"] => Control::Challenge,
        ["z", "all"] => Control::Reset(None),
        ["z", user] => Control::Reset(Some(user.parse().ok()?)),
        ["f"] => Control::Forget,
        ["x"] => Control::Cancel,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_id_is_still_read_and_written() {
        let released =
            "1:k:7:E 1:h:7 1:s:7 1:v:7 1:a:7 1:t:7 1:n:7:10 1:d:7 1:r:7 1:p:duel:week:3 1:c 1:z:7 1:z:all 1:f 1:x";
        for id in released.split(' ') {
            assert_eq!(decode(id).map(encode).as_deref(), Some(id));
        }
    }

    #[test]
    fn malformed_ids_are_not_read() {
        for id in
            ["", "1:", "2:k:7:E", "1:k:0:E", "1:k:7:EE", "1:k:7:3", "1:n:7:11", "1:z", "1:p:duel:year:0", "1:s:-7"]
        {
            assert_eq!(decode(id), None, "{id}");
        }
    }
}
