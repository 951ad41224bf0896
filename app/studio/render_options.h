#pragma once

#include "core/take/measures/heat_scale.h"
#include "viewport/film/film_order.h"

#include <QCommandLineParser>

namespace troupe {

/// Why `troupe-studio render` cannot go on.
struct RenderRefusal {
    static constexpr int kBadInput = 1;
    static constexpr int kWrongUsage = 2;

    int status;
    QString reason;
};

/// The heat map that lies on the floors of a still, or of every frame of a film.
struct HeatOrder {
    HeatKind kind{};
    HeatColours colours{};
    TimeSpan span;
};

/// The arguments of `troupe-studio render`. Its members throw `RenderRefusal`.
class RenderOptions {
    Q_DECLARE_TR_FUNCTIONS(RenderCommand)

public:
    /// Checks all that can be checked without the take.
    explicit RenderOptions(const QStringList& arguments);

    /// Empty unless it is asked for, and then nothing else is.
    [[nodiscard]] QString help() const { return parser_.isSet("help") ? parser_.helpText() : QString(); }
    [[nodiscard]] QString takeFile() const { return parser_.positionalArguments().back(); }
    [[nodiscard]] bool wantsStill() const { return wantsStill_; }
    [[nodiscard]] FilmOrder orderFor(const Take& take) const;
    [[nodiscard]] std::optional<HeatOrder> heatFor(const Take& take) const;

private:
    void declare();
    void readOutput();
    void readPicture();
    void readFrames();
    void readHeat();
    template <typename Enum>
    [[nodiscard]] Enum choiceOf(const QString& option) const;
    /// Without a header, any time of day will do.
    [[nodiscard]] double timeOf(const QString& option, const TakeHeader* header) const;
    [[nodiscard]] double recordedTime(const QString& option, const Take& take) const;
    [[nodiscard]] Viewpoint viewpointIn(const TakeHeader& header, Ticks from, Ticks to) const;
    [[noreturn]] void refuseValue(const QString& option, const QString& pattern) const;

    QCommandLineParser parser_;
    FilmOrder order_;
    std::optional<HeatOrder> heat_;
    bool wantsStill_ = false;
};

} // namespace troupe
