#include "app/studio/window/study/study_sheets.h"

#include "app/studio/window/study/study_words.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"

#include <QCoreApplication>

namespace troupe {
namespace {

using Column = StudySheet::Column;
using Digest = std::shared_ptr<const StudyDigest>;
using Maybe = std::optional<double>;

struct SheetWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::SheetWords)
};

Column wholeNumbers(const QString& heading, const QString& tip, const std::function<std::uint64_t(std::size_t)>& of) {
    return {heading, tip, [of](std::size_t line) { return QString::number(of(line)); },
            [of](std::size_t line) { return static_cast<double>(of(line)); }};
}

Column amounts(const StudyFigure& figure, const QString& heading, const QString& tip,
               const std::function<Maybe(std::size_t)>& of) {
    return {withUnitOf(figure, heading), tip, [figure, of](std::size_t line) { return studyNumber(figure, of(line)); },
            of};
}

/// Texts sort in the order in which they were asked for.
void addSettings(StudySheet& sheet, const Digest& digest, const std::function<std::size_t(std::size_t)>& variantOf) {
    std::size_t stride = digest->design().variantCount();
    for (const Variation& variation : digest->design().variations) {
        stride /= variation.values.size();
        const auto placeOf = [digest, variantOf, stride, count = variation.values.size()](std::size_t line) {
            return variantOf(line) / stride % count;
        };
        const auto text = [&variation, placeOf](std::size_t line) {
            return variedValueText(variation.values[placeOf(line)]);
        };
        const auto key = [&variation, placeOf](std::size_t line) {
            const std::size_t place = placeOf(line);
            return variation.values[place].number.value_or(Quantity{static_cast<double>(place)}).value;
        };
        sheet.columns.push_back({toQt(variation.setting), {}, text, key, Qt::AlignLeft});
    }
}

void addSpread(StudySheet& sheet, const FigureInView& view) {
    const auto add = [&](const QString& heading, const QString& tip, Maybe (*of)(const FigureSummary&)) {
        sheet.columns.push_back(
            amounts(view.figure(), heading, tip, [view, of](std::size_t line) { return of(view.summaryOf(line)); }));
    };
    const QString interval = SheetWords::tr("Where the true mean lies, with 95% confidence");
    add(SheetWords::tr("Mean"), {}, [](const FigureSummary& of) { return of.mean; });
    add(SheetWords::tr("95% from"), interval,
        [](const FigureSummary& of) { return of.confidence ? Maybe(of.confidence->low) : std::nullopt; });
    add(SheetWords::tr("95% to"), interval,
        [](const FigureSummary& of) { return of.confidence ? Maybe(of.confidence->high) : std::nullopt; });
    add(SheetWords::tr("Deviation"), SheetWords::tr("The standard deviation of the runs"),
        [](const FigureSummary& of) { return of.deviation; });
    add(SheetWords::tr("Lowest"), {},
        [](const FigureSummary& of) { return of.lowest ? Maybe(of.lowest->value) : std::nullopt; });
    add(SheetWords::tr("Highest"), {},
        [](const FigureSummary& of) { return of.highest ? Maybe(of.highest->value) : std::nullopt; });
    sheet.columns.push_back(wholeNumbers(SheetWords::tr("Runs"), SheetWords::tr("The runs that have a value"),
                                         [view](std::size_t line) { return view.summaryOf(line).count; }));
    sheet.columns.push_back(
        wholeNumbers(view.figure().noValueMeansNever ? SheetWords::tr("Never") : SheetWords::tr("No value"),
                     SheetWords::tr("The runs that ended without a value. The mean leaves them out."),
                     [view](std::size_t line) { return view.summaryOf(line).missing; }));
}

Column outcomes(const Digest& digest) {
    const auto causeAt = [digest](std::size_t line) {
        const auto failure = digest->failures().find(digest->finishedRows()[line]);
        return failure == digest->failures().end() ? nullptr : &failure->second;
    };
    const auto text = [causeAt](std::size_t line) {
        const Diagnostic* cause = causeAt(line);
        return cause == nullptr ? SheetWords::tr("Done") : causeText(*cause);
    };
    // The heading changes with the first failure, and the column is then made wider.
    return {digest->failures().empty() ? SheetWords::tr("Outcome") : SheetWords::tr("Outcome, or why it failed"),
            {},
            text,
            [causeAt](std::size_t line) { return causeAt(line) == nullptr ? 1 : 0; },
            Qt::AlignLeft};
}

} // namespace

StudySheet summarySheet(const FigureInView& view) {
    const Digest& digest = view.digest;
    const auto itself = [](std::size_t line) { return line; };
    const std::optional<std::size_t> worst =
        digest->variants().size() > 1 ? view.verdict().worstVariant() : std::nullopt;
    StudySheet sheet{.lineCount = digest->variants().size(),
                     .identity = itself,
                     .run =
                         [view](std::size_t line) {
                             const std::optional<std::size_t> row = view.worstRowOf(line);
                             return row.value_or(view.digest->design().rowOf(line, 0));
                         },
                     .ink = [worst](std::size_t line) { return line == worst ? theme::colours().amber : QColor(); }};
    addSettings(sheet, digest, itself);
    if (view.exists()) {
        addSpread(sheet, view);
    }
    sheet.columns.push_back(wholeNumbers(SheetWords::tr("Failed"), SheetWords::tr("The table of runs says why"),
                                         [digest](std::size_t line) { return digest->variants()[line].failed; }));
    sheet.columns.push_back(wholeNumbers(SheetWords::tr("To do"), SheetWords::tr("The runs that are yet to be made"),
                                         [digest](std::size_t line) { return digest->variants()[line].pending; }));
    return sheet;
}

StudySheet runsSheet(const FigureInView& view) {
    const Digest& digest = view.digest;
    const auto rowAt = [digest](std::size_t line) { return digest->finishedRows()[line]; };
    StudySheet sheet{.lineCount = digest->finishedRows().size(),
                     .identity = rowAt,
                     .run = rowAt,
                     .ink = [digest, rowAt](std::size_t line) {
                         return digest->failures().contains(rowAt(line)) ? theme::colours().red : QColor();
                     }};
    sheet.columns.push_back(
        wholeNumbers(SheetWords::tr("Run"), {}, [rowAt](std::size_t line) { return rowAt(line) + 1; }));
    addSettings(sheet, digest, [digest, rowAt](std::size_t line) { return digest->design().variantOf(rowAt(line)); });
    sheet.columns.push_back(wholeNumbers(SheetWords::tr("Seed"), {}, [digest, rowAt](std::size_t line) {
        return static_cast<std::uint64_t>(digest->design().seedOf(rowAt(line)));
    }));
    const auto addFigure = [&](std::size_t index) {
        const StudyFigure& figure = digest->figures()[index];
        sheet.columns.push_back(amounts(figure, worded(figure.label), toQt(figure.name),
                                        [digest, index](std::size_t line) { return digest->valueAt(line, index); }));
    };
    if (view.exists()) {
        addFigure(view.index);
    }
    sheet.columns.push_back(outcomes(digest));
    for (std::size_t index = 0; index < digest->figures().size(); ++index) {
        if (index != view.index) {
            addFigure(index);
        }
    }
    return sheet;
}

QString causeText(const Diagnostic& cause) {
    const QString sentence = asSentence(cause.message);
    return cause.location.line > 0 ? SheetWords::tr("%1 (%2, line %3)")
                                         .arg(sentence, toQt(cause.location.file), QString::number(cause.location.line))
                                   : sentence;
}

} // namespace troupe
