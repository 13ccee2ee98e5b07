//! The names of levels and techniques, and the description of each technique.

use crate::i18n::{Localize, message};
use crate::sudoku::logic::{Level, Technique};

impl Localize for Level {
    fn localize(&self) -> String {
        match self {
            Self::Easy => message!("hint-level-easy"),
            Self::Medium => message!("hint-level-medium"),
            Self::Hard => message!("hint-level-hard"),
            Self::Expert => message!("hint-level-expert"),
            Self::Extreme => message!("hint-level-extreme"),
        }
    }
}

impl Localize for Technique {
    fn localize(&self) -> String {
        match self {
            Self::FullHouse => message!("hint-technique-full-house"),
            Self::HiddenSingle => message!("hint-technique-hidden-single"),
            Self::CageCombination => message!("hint-technique-cage-combination"),
            Self::NakedSingle => message!("hint-technique-naked-single"),
            Self::Innies => message!("hint-technique-innies"),
            Self::Pointing => message!("hint-technique-pointing"),
            Self::Claiming => message!("hint-technique-claiming"),
            Self::Outies => message!("hint-technique-outies"),
            Self::NakedPair => message!("hint-technique-naked-pair"),
            Self::CageDigit => message!("hint-technique-cage-digit"),
            Self::XWing => message!("hint-technique-x-wing"),
            Self::HiddenPair => message!("hint-technique-hidden-pair"),
            Self::NakedTriple => message!("hint-technique-naked-triple"),
            Self::Swordfish => message!("hint-technique-swordfish"),
            Self::HiddenTriple => message!("hint-technique-hidden-triple"),
            Self::Skyscraper => message!("hint-technique-skyscraper"),
            Self::TwoStringKite => message!("hint-technique-two-string-kite"),
            Self::TurbotFish => message!("hint-technique-turbot-fish"),
            Self::XyWing => message!("hint-technique-xy-wing"),
            Self::EmptyRectangle => message!("hint-technique-empty-rectangle"),
            Self::FinnedXWing => message!("hint-technique-finned-x-wing"),
            Self::SashimiXWing => message!("hint-technique-sashimi-x-wing"),
            Self::XyzWing => message!("hint-technique-xyz-wing"),
            Self::UniqueRectangle => message!("hint-technique-unique-rectangle"),
            Self::UniqueLoop => message!("hint-technique-unique-loop"),
            Self::NakedQuad => message!("hint-technique-naked-quad"),
            Self::Jellyfish => message!("hint-technique-jellyfish"),
            Self::HiddenQuad => message!("hint-technique-hidden-quad"),
            Self::FinnedSwordfish => message!("hint-technique-finned-swordfish"),
            Self::SashimiSwordfish => message!("hint-technique-sashimi-swordfish"),
            Self::WxyzWing => message!("hint-technique-wxyz-wing"),
            Self::Bug => message!("hint-technique-bug"),
            Self::FinnedJellyfish => message!("hint-technique-finned-jellyfish"),
            Self::SashimiJellyfish => message!("hint-technique-sashimi-jellyfish"),
            Self::Colouring => message!("hint-technique-colouring"),
            Self::XChain => message!("hint-technique-x-chain"),
            Self::XyChain => message!("hint-technique-xy-chain"),
            Self::WWing => message!("hint-technique-w-wing"),
            Self::HiddenRectangle => message!("hint-technique-hidden-rectangle"),
            Self::AvoidableRectangle => message!("hint-technique-avoidable-rectangle"),
            Self::AlternatingLoop => message!("hint-technique-alternating-loop"),
            Self::AlternatingChain => message!("hint-technique-alternating-chain"),
            Self::SueDeCoq => message!("hint-technique-sue-de-coq"),
            Self::GroupedLoop => message!("hint-technique-grouped-loop"),
            Self::GroupedChain => message!("hint-technique-grouped-chain"),
            Self::AlsXz => message!("hint-technique-als-xz"),
            Self::AlsXyWing => message!("hint-technique-als-xy-wing"),
            Self::ForcingChains => message!("hint-technique-forcing-chains"),
            Self::ForcingNet => message!("hint-technique-forcing-net"),
            Self::NestedForcingNet => message!("hint-technique-nested-forcing-net"),
        }
    }
}

/// Returns one sentence that describes the pattern of `technique` without revealing a step.
pub fn format_technique_description(technique: Technique) -> String {
    use Technique as T;
    match technique {
        T::FullHouse => message!("hint-description-full-house"),
        T::HiddenSingle => message!("hint-description-hidden-single"),
        T::NakedSingle => message!("hint-description-naked-single"),
        T::CageCombination => message!("hint-description-cage-combination"),
        T::CageDigit => message!("hint-description-cage-digit"),
        T::Innies | T::Outies => message!("hint-description-derived-sum"),
        T::Pointing => message!("hint-description-pointing"),
        T::Claiming => message!("hint-description-claiming"),
        T::NakedPair | T::NakedTriple | T::NakedQuad => message!("hint-description-naked-subset"),
        T::HiddenPair | T::HiddenTriple | T::HiddenQuad => {
            message!("hint-description-hidden-subset")
        }
        T::XWing | T::Swordfish | T::Jellyfish => message!("hint-description-fish"),
        T::FinnedXWing
        | T::SashimiXWing
        | T::FinnedSwordfish
        | T::SashimiSwordfish
        | T::FinnedJellyfish
        | T::SashimiJellyfish => message!("hint-description-finned-fish"),
        T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::EmptyRectangle => {
            message!("hint-description-two-links")
        }
        T::XyWing | T::XyzWing | T::WxyzWing => message!("hint-description-wing"),
        T::WWing => message!("hint-description-w-wing"),
        T::UniqueRectangle | T::UniqueLoop | T::HiddenRectangle | T::AvoidableRectangle => {
            message!("hint-description-deadly-pattern")
        }
        T::Bug => message!("hint-description-bug"),
        T::Colouring => message!("hint-description-colouring"),
        T::XChain | T::XyChain | T::AlternatingChain | T::GroupedChain => {
            message!("hint-description-chain")
        }
        T::AlternatingLoop | T::GroupedLoop => message!("hint-description-loop"),
        T::SueDeCoq => message!("hint-description-sue-de-coq"),
        T::AlsXz | T::AlsXyWing => message!("hint-description-almost-locked-sets"),
        T::ForcingChains | T::ForcingNet | T::NestedForcingNet => {
            message!("hint-description-forcing")
        }
    }
}
