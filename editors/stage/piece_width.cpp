#include "editors/stage/piece_width.h"

#include "core/authoring/snippet.h"
#include "core/authoring/stage/stage_numbers.h"
#include "core/base/spelling.h"
#include "editors/common/wording.h"
#include "editors/forms/form_session.h"

namespace troupe {
namespace {

using namespace authoring;

// In metres. A new setting's range holds at least these, and twice the width.
constexpr double kNarrow = 0.8;
constexpr double kWide = 2.4;

std::string spellMetres(double metres) {
    return spellRounded(metres) + " m";
}

} // namespace

bool PieceWidth::canBecomeSetting() const {
    const Piece* piece = board_.find(field_.declaration);
    const Node* width = nodeOf(board_.script(), field_);
    return piece != nullptr && (piece->kind == PieceKind::Door || piece->kind == PieceKind::Flight) &&
           !piece->figures.empty() && (width == nullptr || width->kind == NodeKind::Number);
}

void PieceWidth::makeSetting() const {
    if (!canBecomeSetting()) {
        return;
    }
    const Piece& piece = *board_.find(field_.declaration);
    const double width = piece.kind == PieceKind::Door
                             ? length(piece.figures.front().points[1] - piece.figures.front().points[0])
                             : piece.width.value;
    const std::string name = spellName(board_.script().freshName(lowerCase(piece.handle.name) + "_width"));
    const std::string setting = "setting " + name + " = " + spellMetres(width) + " { from " +
                                spellMetres(std::min(width, kNarrow)) + " to " +
                                spellMetres(std::max(2 * width, kWide)) + " }";
    board_.session().change(
        tr("Add %1").arg(toQt(name)),
        {[&](const Script& script) { return TextEdits{appendDeclaration(script.tree(), "setting", setting)}; },
         [&](const Script& script) { return setField(script, field_, name); }});
}

QString PieceWidth::tieTo(const QString& typed) const {
    const Script& script = board_.script();
    const std::string words = typed.toStdString();
    const std::string text = script.find({"setting", words}) != nullptr ? spellName(words) : words;
    const Snippet snippet(Kind::Number, text);
    const std::optional<Quantity> width =
        snippet.root() != nullptr ? plainNumber(script, *snippet.root()) : std::nullopt;
    if (!width) {
        return tr("Type a length, such as 90 cm, or the name of a setting that is one.");
    }
    if (width->dimension != kLength || width->value <= 0) {
        return tr("“%1” is not a length above zero, such as 1.2 m.").arg(typed);
    }
    board_.session().change(tr("Resize %1").arg(toQt(field_.declaration.name)),
                            {[&](const Script& now) { return setField(now, field_, text); }});
    return {};
}

} // namespace troupe
