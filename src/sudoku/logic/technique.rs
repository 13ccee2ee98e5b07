//! The named patterns.

use strum::{IntoStaticStr, VariantArray};

use super::Rating;

macro_rules! define_techniques {
    ($($variant:ident $identifier:literal $base_tenths:literal,)*) => {
        /// A named pattern, in ascending order of difficulty.
        ///
        /// `into()` returns its stable identifier, which is independent of its localized name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
        #[non_exhaustive]
        pub enum Technique {
            $(
                #[doc = concat!("The technique with the identifier `", $identifier, "`.")]
                #[strum(serialize = $identifier)]
                $variant,
            )*
        }

        impl Technique {
            /// Returns the rating of the technique's simplest form.
            pub const fn base_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating::from_tenths($base_tenths),)*
                }
            }
        }
    };
}

define_techniques! {
    FullHouse "full house" 10,
    HiddenSingle "hidden single" 12,
    CageCombination "cage combination" 14,
    NakedSingle "naked single" 23,
    Innies "innies" 24,
    Pointing "pointing" 26,
    Claiming "claiming" 28,
    Outies "outies" 29,
    NakedPair "naked pair" 30,
    CageDigit "digit locked in a cage" 31,
    XWing "X-wing" 32,
    HiddenPair "hidden pair" 34,
    NakedTriple "naked triple" 36,
    Swordfish "swordfish" 38,
    HiddenTriple "hidden triple" 40,
    Skyscraper "skyscraper" 40,
    TwoStringKite "two-string kite" 41,
    TurbotFish "turbot fish" 42,
    XyWing "XY-wing" 42,
    EmptyRectangle "empty rectangle" 43,
    FinnedXWing "finned X-wing" 43,
    SashimiXWing "sashimi X-wing" 43,
    XyzWing "XYZ-wing" 44,
    UniqueRectangle "unique rectangle" 45,
    UniqueLoop "unique loop" 46,
    NakedQuad "naked quad" 50,
    Jellyfish "jellyfish" 52,
    HiddenQuad "hidden quad" 54,
    FinnedSwordfish "finned swordfish" 55,
    SashimiSwordfish "sashimi swordfish" 55,
    WxyzWing "WXYZ-wing" 55,
    Bug "BUG+1" 56,
    FinnedJellyfish "finned jellyfish" 58,
    SashimiJellyfish "sashimi jellyfish" 58,
    Colouring "colouring" 65,
    XChain "X-chain" 66,
    XyChain "XY-chain" 68,
    WWing "W-wing" 69,
    HiddenRectangle "hidden rectangle" 70,
    AvoidableRectangle "avoidable rectangle" 70,
    AlternatingLoop "alternating inference loop" 70,
    AlternatingChain "alternating inference chain" 70,
    SueDeCoq "Sue de Coq" 75,
    GroupedLoop "grouped alternating inference loop" 76,
    GroupedChain "grouped alternating inference chain" 76,
    AlsXz "ALS-XZ" 80,
    AlsXyWing "ALS-XY-wing" 82,
    ForcingChains "forcing chains" 80,
    ForcingNet "forcing net" 85,
    NestedForcingNet "nested forcing net" 95,
}
