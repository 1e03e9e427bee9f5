//! A match in play: the score, who serves to whom, and who stands where. The browser runs this too.

use super::{
    BySide, Card, Ending, Game, Pause, Score, ScoringSystem, Side, Tap, TimedTap, standing, system::GameState,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    system: ScoringSystem,
    /// On each side.
    players: u8,
    /// The last is the game in play, or the one that ended the match.
    pub games: Vec<Game>,
    pub serving: Side,
    /// Which of each side's players has the right service court.
    on_the_right: BySide<u8>,
    /// The side at the end to the left of the chair.
    pub left_end: Side,
    /// Why nobody is playing, and since when on the scorer's clock.
    pub stoppage: Option<(Stoppage, i64)>,
    pub outcome: Option<(Ending, Side)>,
    pub cards: Vec<(Side, Card)>,
    pub shuttles: u16,
    was_service_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stoppage {
    Interval { changes_ends: bool },
    BetweenGames,
    Paused(Pause),
}

impl Stoppage {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Interval { changes_ends: false } => "Interval",
            Self::Interval { changes_ends: true } => "Interval, change ends",
            Self::BetweenGames => "Game, change ends",
            Self::Paused(Pause::Injury) => "Injury",
            Self::Paused(Pause::Suspended) => "Play is suspended",
        }
    }

    pub const fn seconds(self) -> Option<i64> {
        match self {
            Self::Interval { .. } => Some(60),
            Self::BetweenGames => Some(120),
            Self::Paused(_) => None,
        }
    }
}

/// As a player faces the net.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ServiceCourt {
    Right,
    Left,
}

impl Board {
    pub fn of(system: ScoringSystem, players: usize, taps: &[TimedTap]) -> Self {
        let mut board = Self {
            system,
            players: players.clamp(1, 2) as u8,
            games: vec![Game::default()],
            serving: Side::First,
            on_the_right: BySide::default(),
            left_end: Side::First,
            stoppage: None,
            outcome: None,
            cards: Vec::new(),
            shuttles: 1,
            was_service_over: false,
        };
        for timed in standing(taps) {
            if board.allows(&timed.tap) {
                board.apply(timed);
            }
        }
        board
    }

    pub fn allows(&self, tap: &Tap) -> bool {
        match tap {
            Tap::Undo | Tap::Shuttle => true,
            _ if self.outcome.is_some() => false,
            Tap::Serve { server, receiver, .. } => *server.max(receiver) < self.players,
            Tap::Rally(_) => !matches!(self.stoppage, Some((Stoppage::Paused(_), _))),
            Tap::Score(games) => Score::check(self.system, games, Ending::Retired, Some(Side::First)).is_ok(),
            Tap::SwapEnds | Tap::Card { .. } | Tap::Pause(_) | Tap::Resume => true,
        }
    }

    fn apply(&mut self, &TimedTap { ref tap, at_ms }: &TimedTap) {
        match *tap {
            Tap::Serve { side, server, receiver } => {
                self.serving = side;
                self.was_service_over = false;
                let across = u8::from(self.service_court() == ServiceCourt::Left);
                (self.on_the_right[side], self.on_the_right[!side]) = (server ^ across, receiver ^ across);
            }
            Tap::SwapEnds => self.left_end = !self.left_end,
            Tap::Rally(side) => self.award(side, at_ms),
            Tap::Card { side, card } => {
                self.cards.push((side, card));
                match card {
                    Card::Yellow => {}
                    Card::Red => self.award(!side, at_ms),
                    Card::Black => self.outcome = Some((Ending::Disqualified, !side)),
                }
            }
            Tap::Pause(pause) => self.stoppage = Some((Stoppage::Paused(pause), at_ms)),
            Tap::Resume => self.stoppage = None,
            Tap::Shuttle => self.shuttles += 1,
            Tap::Score(ref games) => {
                self.games.clone_from(games);
                if !matches!(games.last().map(|&last| self.system.state(last)), Some(GameState::InPlay)) {
                    self.games.push(Game::default());
                }
            }
            Tap::Undo => {}
        }
    }

    fn award(&mut self, side: Side, at_ms: i64) {
        self.was_service_over = side != self.serving;
        if !self.was_service_over {
            self.on_the_right[side] ^= 1;
        }
        self.serving = side;
        self.stoppage = self.stoppage.filter(|(stoppage, _)| matches!(stoppage, Stoppage::Paused(_)));
        let last = self.games.len() - 1;
        self.games[last][side] += 1;

        let (game, is_decider) = (self.game(), self.games.len() == usize::from(self.system.best_of));
        if self.games_won()[side] == self.system.games_to_win() {
            self.outcome = Some((Ending::Played, side));
        } else if matches!(self.system.state(game), GameState::Won(_)) {
            self.games.push(Game::default());
            self.left_end = !self.left_end;
            self.stoppage = Some((Stoppage::BetweenGames, at_ms));
        } else if game.leader() == Some(side) && self.system.interval(is_decider) == Some(game[side]) {
            self.left_end = if is_decider { !self.left_end } else { self.left_end };
            self.stoppage = Some((Stoppage::Interval { changes_ends: is_decider }, at_ms));
        }
    }

    pub fn game(&self) -> Game {
        self.games.last().copied().unwrap_or_default()
    }

    pub fn games_won(&self) -> BySide<u8> {
        let is_won_by =
            |game: Game, side| matches!(self.system.state(game), GameState::Won(by) if by == side);
        BySide::from_fn(|side| self.games.iter().filter(|&&game| is_won_by(game, side)).count() as u8)
    }

    /// The games with a point in them, as a result has them.
    pub fn played_games(&self) -> Vec<Game> {
        self.games.iter().copied().filter(|&game| game != Game::default()).collect()
    }

    /// Where both the server and the receiver stand.
    pub fn service_court(&self) -> ServiceCourt {
        if self.game()[self.serving].is_multiple_of(2) { ServiceCourt::Right } else { ServiceCourt::Left }
    }

    /// The position in their side of whoever stands there. In singles one court on each side is empty.
    pub fn standing_in(&self, side: Side, court: ServiceCourt) -> Option<u8> {
        match self.players {
            1 => (court == self.service_court()).then_some(0),
            _ => Some(self.on_the_right[side] ^ u8::from(court == ServiceCourt::Left)),
        }
    }

    /// The server or the receiver, whichever this side has.
    pub fn in_service(&self, side: Side) -> u8 {
        self.standing_in(side, self.service_court()).unwrap_or_default()
    }

    /// "Game point" or "Match point", if the next rally would give this side one.
    pub fn on_the_brink(&self, side: Side) -> Option<&'static str> {
        let game = self.game();
        let takes_game = self.outcome.is_none() && game[side] + 1 == self.system.winning_points(game[!side]);
        let takes_match = self.games_won()[side] + 1 == self.system.games_to_win();
        takes_game.then_some(if takes_match { "Match point" } else { "Game point" })
    }

    /// What an umpire says now.
    pub fn call(&self) -> String {
        let (server, receiver) = (self.game()[self.serving], self.game()[!self.serving]);
        let score =
            if server == receiver { format!("{server} all") } else { format!("{server}–{receiver}") };
        let over = if self.was_service_over { "Service over, " } else { "" };
        match self.on_the_brink(self.serving) {
            _ if self.outcome.is_some() => "Match over".to_owned(),
            _ if server.max(receiver) == 0 => "Love all, play".to_owned(),
            Some(point) => format!("{over}{score}, {}", point.to_lowercase()),
            None => format!("{over}{score}"),
        }
    }

    /// How the match stands, in two or three words.
    pub fn state(&self) -> String {
        let brink = Side::BOTH.into_iter().filter_map(|side| self.on_the_brink(side)).max();
        match (self.outcome, self.stoppage, brink) {
            (Some(_), ..) => "Match over".to_owned(),
            (_, Some((Stoppage::BetweenGames, _)), _) => "Between games".to_owned(),
            (_, Some((stoppage, _)), _) => stoppage.title().to_owned(),
            (.., Some(point)) => point.to_owned(),
            _ => format!("Game {}", self.games.len()),
        }
    }

    /// How much of an average match is still to come, from 0 to 1.
    pub fn share_left(&self) -> f64 {
        fn games_left(needed: [u8; 2]) -> f64 {
            match needed {
                [0, _] | [_, 0] => 0.0,
                [one, other] => 1.0 + (games_left([one - 1, other]) + games_left([one, other - 1])) / 2.0,
            }
        }
        if self.outcome.is_some() {
            return 0.0;
        }
        let (to_win, game) = (self.system.games_to_win(), self.game());
        let [one, other] = self.games_won().0.map(|won| to_win - won);
        let this_game = (1.0 - f64::from(game.0[0].max(game.0[1])) / f64::from(self.system.target)).max(0.05);
        let lead = f64::from(game.0[0]) - f64::from(game.0[1]);
        let first_wins = (0.5 + lead / (f64::from(self.system.target) * this_game + 4.0)).clamp(0.0, 1.0);
        let later =
            first_wins * games_left([one - 1, other]) + (1.0 - first_wins) * games_left([one, other - 1]);
        (this_game + later) / games_left([to_win; 2])
    }
}
