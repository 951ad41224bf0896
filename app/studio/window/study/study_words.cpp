#include "app/studio/window/study/study_words.h"

#include "core/base/spelling.h"
#include "editors/common/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace troupe {
namespace {

struct StudyWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::StudyWords)
};

QString counted(std::size_t number) {
    return QLocale().toString(qulonglong{number});
}

QString spreadText(const StudyFigure& figure, const FigureSummary& summary) {
    const auto amount = [&](std::optional<double> value) { return studyAmount(figure, value); };
    if (!summary.confidence || !summary.lowest || !summary.highest) {
        return summary.mean ? StudyWords::tr("One run gave %1, which shows no spread.").arg(amount(summary.mean))
                            : QString();
    }
    if (summary.lowest->value == summary.highest->value) {
        return StudyWords::tr("All %1 runs gave %2.").arg(counted(summary.count), amount(summary.mean));
    }
    return StudyWords::tr("The mean of %1 runs is %2 (95% confidence: %3 to %4), and they range from %5 to %6.")
        .arg(counted(summary.count), amount(summary.mean), amount(summary.confidence->low),
             amount(summary.confidence->high), amount(summary.lowest->value), amount(summary.highest->value));
}

QString samenessText(const StudyFigure& figure, const FigureSummary& summary, bool isWhole) {
    if (!summary.mean) {
        return isWhole ? StudyWords::tr("Every run ended before it gave this figure, so none is the worst.")
                       : StudyWords::tr("So far, every run has ended before it gave this figure.");
    }
    return (isWhole ? StudyWords::tr("Every run gives %1, so none is the worst.")
                    : StudyWords::tr("So far, every run gives %1."))
        .arg(studyAmount(figure, summary.mean));
}

QString indifferenceText(const StudyDesign& design, bool isWhole) {
    return isWhole
               ? StudyWords::tr("Every variant has the same mean, so varying %1 makes no difference to this figure.")
                     .arg(toQt(listOf(design.variedNames())))
               : StudyWords::tr("So far, every variant has the same mean.");
}

QString timeLeftText(std::chrono::seconds left) {
    using namespace std::chrono_literals;
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(left).count();
    if (left < 1min) {
        return StudyWords::tr("About %1 s left").arg(std::max<qint64>((left.count() + 4) / 5 * 5, 5));
    }
    return minutes < 60 ? StudyWords::tr("About %1 min left").arg(minutes)
                        : StudyWords::tr("About %1 h %2 min left").arg(minutes / 60).arg(minutes % 60);
}

QString tallyText(std::size_t finished, std::size_t total, std::size_t failed, const QString& more) {
    QStringList parts{StudyWords::tr("Runs finished: %1 of %2").arg(counted(finished), counted(total))};
    if (failed > 0) {
        parts << StudyWords::tr("Failed: %1").arg(counted(failed));
    }
    if (!more.isEmpty()) {
        parts << more;
    }
    return parts.join("  ·  ");
}

} // namespace

QString studyNumber(const StudyFigure& figure, std::optional<double> value) {
    return studyAmount(figure, value).section(' ', 0, 0).remove('%');
}

QString studyAmount(const StudyFigure& figure, std::optional<double> value) {
    return toQt(formatFigure(figure, value)).replace('.', QLocale().decimalPoint());
}

double scaleOfFigure(const StudyFigure& figure) {
    return figure.sort == FigureSort::Share ? 100 : inUnit(1, figure.dimension);
}

QString withUnitOf(const StudyFigure& figure, const QString& heading) {
    const QString unit = figure.sort == FigureSort::Share ? "%" : toQt(unitOf(figure.dimension)).replace("^2", "²");
    return unit.isEmpty() ? heading : QString("%1 (%2)").arg(heading, unit);
}

QString variedValueText(const VariedValue& value) {
    const bool isTruth = value.text == "true" || value.text == "false";
    return isTruth ? worded(MetricValue(value.text == "true")) : toQt(value.text);
}

QString variantText(const StudyDesign& design, std::size_t variant) {
    QStringList parts;
    for (const VariedValue& value : design.valuesOf(variant)) {
        const std::string& setting = design.variations[static_cast<std::size_t>(parts.size())].setting;
        parts << QString("%1 = %2").arg(toQt(setting), variedValueText(value));
    }
    return parts.join(", ");
}

QString runText(const StudyDesign& design, std::size_t row) {
    const QString number = QString::number(row + 1);
    const QString seed = QString::number(static_cast<qulonglong>(design.seedOf(row)));
    return design.variations.empty()
               ? StudyWords::tr("Run %1: seed %2").arg(number, seed)
               : StudyWords::tr("Run %1: seed %2, %3").arg(number, seed, variantText(design, design.variantOf(row)));
}

QString studyVerdict(const FigureInView& view) {
    const StudyVerdict verdict = view.verdict();
    if (verdict.kind == StudyVerdict::Kind::Unknown) {
        return view.exists() ? StudyWords::tr("No run has a value for this figure.") : QString();
    }
    const StudyDigest& digest = *view.digest;
    const FigureSummary& summary = view.summaryOf(verdict.variant);
    const bool isWhole = digest.finishedRows().size() == digest.design().runCount();
    if (verdict.kind == StudyVerdict::Kind::RunsAlike) {
        return samenessText(view.figure(), summary, isWhole);
    }
    const bool isNever = summary.missing > 0 && view.figure().noValueMeansNever;
    QStringList sentences;
    if (verdict.kind == StudyVerdict::Kind::VariantsAlike) {
        sentences << indifferenceText(digest.design(), isWhole);
    } else if (digest.variants().size() > 1) {
        sentences << (isWhole ? StudyWords::tr("The worst variant is %1.")
                              : StudyWords::tr("So far, the worst variant is %1."))
                         .arg(variantText(digest.design(), verdict.variant));
    }
    if (isNever && summary.count == 0) {
        sentences << StudyWords::tr("Every run ended before it gave this figure.");
    } else if (summary.missing > 0) {
        sentences << (isNever ? StudyWords::tr(
                                    "%1 of %2 runs ended before they gave this figure, and the mean leaves those out.")
                              : StudyWords::tr("In %1 of %2 runs there is no value."))
                         .arg(counted(summary.missing), counted(summary.missing + summary.count));
    }
    sentences << spreadText(view.figure(), summary);
    if (const std::size_t rivals = verdict.rivals; rivals > 0) {
        sentences << (rivals == 1 ? StudyWords::tr("One other variant may be as bad: their intervals overlap.")
                                  : StudyWords::tr("%1 other variants may be as bad: their intervals overlap it.")
                                        .arg(counted(rivals)));
    }
    return sentences.join(' ').trimmed();
}

QString progressText(const StudyProgress& progress) {
    if (progress.total == 0) {
        return StudyWords::tr("Starting…");
    }
    return tallyText(progress.finished, progress.total, progress.failed,
                     progress.timeLeft ? timeLeftText(*progress.timeLeft) : QString());
}

QString standingText(const StudyDigest& digest) {
    const std::size_t finished = digest.finishedRows().size();
    const std::size_t total = digest.design().runCount();
    return tallyText(finished, total, digest.failures().size(),
                     finished < total ? StudyWords::tr("Resume makes the rest") : QString());
}

} // namespace troupe
