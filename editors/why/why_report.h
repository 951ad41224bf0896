#pragma once

#include "core/take/take.h"

#include <QStringList>

namespace troupe {

/// An `Explanation` in the reader's words, ready to be drawn.
struct WhyReport {
    struct Card {
        QString caption;
        QString note;
        QString title;
        QString text;
        bool alarming = false;

        friend bool operator==(const Card&, const Card&) = default;
    };

    enum class Progress : std::uint8_t { Done, Failed, Now, Next };

    struct Step {
        QString label;
        Progress progress = Progress::Next;
        Ticks start;
        QString when;

        friend bool operator==(const Step&, const Step&) = default;
    };

    struct Option {
        QString label;
        bool chosen = false;
        QString verdict;
        /// In the order of `costNames`. Empty unless the choice was made on cost.
        std::vector<double> costs;

        friend bool operator==(const Option&, const Option&) = default;
    };

    struct Fact {
        QString name;
        QString value;

        friend bool operator==(const Fact&, const Fact&) = default;
    };

    struct Need {
        QString name;
        /// From 0 to 100.
        int percent = 0;
        /// Why nothing is being done about it.
        QString excuse;

        friend bool operator==(const Need&, const Need&) = default;
    };

    /// One use of a network, or of another that fed it.
    struct Decision {
        struct Prospect {
            QString label;
            bool chosen = false;
            QString utility;
            /// Where it stands between the worst option and the best, from 0 to 1.
            double standing = 0;

            friend bool operator==(const Prospect&, const Prospect&) = default;
        };

        QString heading;
        QString when;
        /// The best first. Empty for a network that only fed the one before it.
        std::vector<Prospect> prospects;
        std::vector<Fact> findings;

        friend bool operator==(const Decision&, const Decision&) = default;
    };

    QString name;
    QString role;
    QString doing;
    std::vector<Card> cards;
    /// A few on either side of the present one.
    std::vector<Step> steps;
    QString stepCount;
    std::vector<Option> options;
    QStringList costNames;
    QStringList suspended;
    QStringList constraints;
    QStringList traits;
    std::vector<Fact> metrics;
    std::vector<Need> needs;
    QStringList passedOver;
    QStringList beliefs;
    /// The behaviours or the story that a planned activity serves, and who else plans with the actor or against them.
    QStringList aims;
    QStringList allies;
    QStringList links;
    std::vector<Decision> decisions;
    QStringList motors;
    std::vector<Fact> readings;

    friend bool operator==(const WhyReport&, const WhyReport&) = default;
};

WhyReport reportOn(const Take& take, ActorId actor, Ticks time);

} // namespace troupe
