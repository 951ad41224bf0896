#include "editors/stage/piece_measures.h"

#include "editors/common/widgets.h"
#include "editors/sentence/value_field.h"
#include "editors/stage/piece_width.h"

namespace troupe {
namespace {

using namespace authoring;

// In metres.
constexpr double kSmallest = 0.01;
/// Beyond this, the number was surely meant as millimetres or centimetres.
constexpr double kWidestDoor = 50;

QWidget* labelled(const QString& label, const QString& help, QWidget* field) {
    field->setAccessibleName(label);
    field->setToolTip(help);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* both = new QWidget;
    QBoxLayout* column = makeColumn(both);
    column->setSpacing(2);
    column->addWidget(makeLabel(label, "muted"));
    column->addWidget(field);
    return both;
}

} // namespace

PieceMeasures::PieceMeasures(ToolBench& bench, QWidget* parent) : QWidget(parent), bench_(bench) {
    makeRow(this)->setSpacing(5);
    const bool isPoint = bounds().size() == Point{};
    addPosition(isPoint);
    if (const Piece* piece = span()) {
        addSpan(piece->kind == PieceKind::Door);
    } else if (!isPoint) {
        addSize();
    }
}

Box PieceMeasures::bounds() const {
    return boundsOf(bench_.board.selectedWithAttached());
}

const Piece* PieceMeasures::span() const {
    const Pieces pieces = bench_.board.selected();
    const bool isSpan = pieces.size() == 1 && pieces[0]->figures.size() == 1 &&
                        pieces[0]->figures[0].points.size() == 2 && pieces[0]->rows == 0;
    return isSpan ? pieces[0] : nullptr;
}

void PieceMeasures::addField(const char* name, const QString& label, const QString& help,
                             const std::function<double()>& read, const Writer& write,
                             const std::function<QString(const QString&)>& writeOther) {
    auto* field = new ValueField([write, writeOther](const QString& typed) {
        const std::optional<Metres> length = readLength(typed);
        if (!length && writeOther) {
            return writeOther(typed);
        }
        return length ? write(length->value) : tr("Type a length, such as 3.5 m or 80 cm.");
    });
    field->setObjectName(name);
    const auto display = [this, field, read] { field->display(bounds().empty() ? QString() : wordLength(read())); };
    connect(&bench_.board, &StageBoard::changed, field, display);
    connect(&bench_.board, &StageBoard::selectionChanged, field, display);
    display();
    static_cast<QBoxLayout*>(layout())->addWidget(labelled(label, help, field), 1);
}

void PieceMeasures::addPosition(bool isPoint) {
    const auto shift = [this](Point offset) {
        bench_.commands.shiftSelection(offset);
        return QString();
    };
    addField(
        "pieceX", isPoint ? tr("East") : tr("West edge"), tr("Metres east of the origin"),
        [this] { return bounds().low.x; }, [this, shift](double x) { return shift({x - bounds().low.x, 0}); });
    addField(
        "pieceY", isPoint ? tr("North") : tr("South edge"), tr("Metres north of the origin"),
        [this] { return bounds().low.y; }, [this, shift](double y) { return shift({0, y - bounds().low.y}); });
}

void PieceMeasures::addSize() {
    const auto stretch = [this](double Point::* axis, double wanted) {
        Point size = bounds().size();
        if (std::exchange(size.*axis, wanted) < kSmallest || wanted < kSmallest) {
            return tr("Only what has a size in this direction can be given another, above zero.");
        }
        bench_.commands.stretchSelection(size);
        return QString();
    };
    addField(
        "pieceWidth", tr("Width"), tr("From west to east, in metres"), [this] { return bounds().size().x; },
        [stretch](double x) { return stretch(&Point::x, x); });
    addField(
        "pieceDepth", tr("Depth"), tr("From south to north, in metres"), [this] { return bounds().size().y; },
        [stretch](double y) { return stretch(&Point::y, y); });
}

void PieceMeasures::addSpan(bool isDoor) {
    ValueField::Commit tie;
    if (isDoor) {
        tie = [width = PieceWidth(bench_.board, span()->handle)](const QString& typed) { return width.tieTo(typed); };
    }
    addField(
        "pieceSpan", isDoor ? tr("Width") : tr("Length"),
        isDoor ? tr("In metres, or the name of a setting") : tr("From end to end, in metres"),
        [this] { return length(bounds().size()); },
        [this, isDoor](double metres) {
            const Piece* piece = span();
            if (isDoor && metres > kWidestDoor) {
                return tr("That would be %1. Add the unit, as in 900 mm.").arg(wordLength(metres));
            }
            if (piece == nullptr || metres < kSmallest) {
                return tr("It takes a length above zero, and something with just two ends.");
            }
            bench_.commands.setSpan(*piece, {metres});
            return QString();
        },
        tie);
}

} // namespace troupe
