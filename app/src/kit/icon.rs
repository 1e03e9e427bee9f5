use leptos::prelude::*;

stylance::import_style!(css, "icon.module.css");

/// A badminton court from above, as an SVG path in centimetres.
pub const COURT_LINES: &str =
    "M0 0H1340V610H0ZM0 46H1340M0 564H1340M76 0V610M1264 0V610M472 0V610M868 0V610M0 305H472M868 305H1340";

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Arrow,
    Badge,
    Book,
    Calendar,
    Cards,
    Check,
    Clock,
    Court,
    Cross,
    Down,
    Draw,
    Flag,
    Info,
    Link,
    List,
    Lock,
    Menu,
    People,
    Plus,
    Print,
    Pulse,
    Search,
    Shield,
    Shuttle,
    Sliders,
    Swap,
    Table,
    Trophy,
    Up,
    Wallet,
}

impl Glyph {
    /// Strokes on a 24 by 24 grid.
    const fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M4 12h16m-6-6 6 6-6 6",
            Self::Badge => "M5 3h14v18H5zM9 17h6M12 7.5a2.5 2.5 0 1 0 .01 0",
            Self::Book => "M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12M9 8h6",
            Self::Calendar => "M3 5h18v16H3zM3 10h18M8 3v4m8-4v4",
            Self::Cards => "M2.5 9h16v11h-16zM6 5h15.5v11",
            Self::Check => "m5 12.5 4.5 4.5L19 7.5",
            Self::Clock => "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
            Self::Court => "M2.5 5h19v14h-19zM12 3v18M2.5 12H8m8 0h5.5",
            Self::Cross => "M6 6l12 12M18 6 6 18",
            Self::Down => "M12 4v12m-5-5 5 5 5-5M6 21h12",
            Self::Draw => "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9m6-5h6",
            Self::Flag => "M5 21V4h14l-3 4.5 3 4.5H5",
            Self::Info => "M12 3a9 9 0 1 0 .01 0M12 11v5m0-8h.01",
            Self::Link => {
                "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6l1-1"
            }
            Self::List => "M9 6h12M9 12h12M9 18h12M4 6h.01M4 12h.01M4 18h.01",
            Self::Lock => "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::People => {
                "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2 3.2a6.5 6.5 0 0 1 3.5 5.5"
            }
            Self::Plus => "M12 5v14M5 12h14",
            Self::Print => "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
            Self::Pulse => "M3 12h4l3-8 4 16 3-8h4",
            Self::Search => "M11 4a7 7 0 1 0 .01 0M16 16l5 5",
            Self::Shield => "M12 3 4 6v6c0 4.5 3.5 7.5 8 9 4.5-1.5 8-4.5 8-9V6z",
            Self::Shuttle => {
                "M4.2 15.6a3 3 0 0 0 4.2 4.2l1.4-1.4-4.2-4.2zM5.6 14.2 11 2.5l4.3 1.3.7 4.2 4.2.7 1.3 4.3-11.7 5.4M7.7 16.3 16 8M8.3 8.6l7.1 7.1"
            }
            Self::Sliders => {
                "M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0"
            }
            Self::Swap => "m8 9 4-4 4 4M8 15l4 4 4-4",
            Self::Table => "M3 4h18v16H3zM3 10h18M3 15h18M9 4v16",
            Self::Trophy => {
                "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5v1.5a4 4 0 0 0 3.8 4M17 5h3.5v1.5a4 4 0 0 1-3.8 4M12 14v4m-4 3h8l-1-3H9z"
            }
            Self::Up => "M12 17V5m-5 5 5-5 5 5M6 21h12",
            Self::Wallet => "M3 6h18v14H3zM6 6l10-3v3m5 5h-5v4h5",
        }
    }
}

/// Always beside words, so hidden from screen readers. A parent sets its size with `--icon`.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class=css::icon viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.path() />
        </svg>
    }
}
