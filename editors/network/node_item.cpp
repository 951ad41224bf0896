#include "editors/network/node_item.h"

#include "editors/common/library_words.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/network/network_session.h"

#include <QStyleOptionGraphicsItem>

#include <numbers>

namespace troupe {
namespace {

using decision::NodeType;
using decision::StateId;

constexpr double kTitleHeight = 21;
constexpr double kRowHeight = 19;
constexpr double kCaptionHeight = 18;
constexpr double kNarrowest = 124;
constexpr double kWidest = 190;
constexpr double kValueWidth = 46;

QFont titleFont() {
    return theme::font(13, QFont::DemiBold);
}

QPainterPath outlineOf(NodeType type, const QRectF& box, double squareness) {
    QPainterPath path;
    if (type == NodeType::Decision) {
        path.addRoundedRect(box, 3, 3);
        return path;
    }
    QPolygonF corners;
    if (type == NodeType::Utility) {
        const double tip = box.height() * 0.36;
        corners << QPointF(box.left(), box.center().y()) << box.topLeft() + QPointF(tip, 0)
                << box.topRight() - QPointF(tip, 0) << QPointF(box.right(), box.center().y())
                << box.bottomRight() - QPointF(tip, 0) << box.bottomLeft() + QPointF(tip, 0);
    } else {
        constexpr int kCorners = 96;
        const auto bulged = [&](double part) { return std::copysign(std::pow(std::abs(part), 2 / squareness), part); };
        for (int corner = 0; corner < kCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / kCorners;
            corners << box.center() +
                           QPointF(bulged(std::cos(angle)) * box.width(), bulged(std::sin(angle)) * box.height()) / 2;
        }
    }
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QString bindingText(const authoring::NodeNotes& notes) {
    if (const authoring::Feed* feed = feedOf(notes)) {
        return NetworkSession::tr("from %1").arg(toQt(feed->network)) + "  →";
    }
    if (!notes.observe.empty()) {
        return NetworkSession::tr("observes %1").arg(toQt(notes.observe).simplified());
    }
    const bool isPrior = !notes.prior.empty();
    QStringList values;
    std::ranges::transform((isPrior ? notes.prior : notes.likelihood).values, std::back_inserter(values), toQt);
    return values.isEmpty() ? QString()
                            : (isPrior ? NetworkSession::tr("prior %1") : NetworkSession::tr("likelihood %1"))
                                  .arg(values.join(", ").simplified());
}

} // namespace

QColor colourOf(NodeType type) {
    switch (type) {
    case NodeType::Chance: return theme::colours().accent;
    case NodeType::Deterministic: return theme::colours().slate;
    case NodeType::Noisy: return theme::colours().teal;
    case NodeType::Decision: return theme::colours().green;
    case NodeType::Utility: return theme::colours().violet;
    }
    return theme::colours().accent;
}

void drawNodeShape(QPainter& painter, NodeType type, const QRectF& box, const QPen& pen, double squareness) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(theme::blend(colourOf(type), theme::colours().raised, 0.06F));
    painter.drawPath(outlineOf(type, box, squareness));
    if (type == NodeType::Deterministic || type == NodeType::Noisy) {
        painter.setPen(QPen(pen.color(), 1, type == NodeType::Noisy ? Qt::DotLine : Qt::SolidLine));
        painter.drawPath(outlineOf(type, box.adjusted(3.5, 3.5, -3.5, -3.5), squareness));
    }
}

void NodeItem::setNode(decision::NodeId id, const decision::NetworkNode& node, const authoring::NodeNotes& notes) {
    prepareGeometryChange();
    id_ = id;
    type_ = node.type;
    title_ = captionOf(node);
    about_ = libraryText(notes.about);
    caption_ = bindingText(notes);
    isFed_ = feedOf(notes) != nullptr;
    states_.clear();
    double width = QFontMetricsF(titleFont()).horizontalAdvance(title_) + 6;
    for (const std::string& state : node.states) {
        states_.append(toQt(state).simplified());
        const double words = QFontMetricsF(theme::font(12)).horizontalAdvance(states_.back());
        width = std::max(width, words + kValueWidth + (type_ == NodeType::Decision ? 34 : 16));
    }
    const double rows = type_ == NodeType::Utility ? 1 : static_cast<double>(states_.size());
    const QSizeF size(std::ceil(std::clamp(width, kNarrowest, kWidest)), kTitleHeight + rows * kRowHeight);
    content_ = QRectF(QPointF(-size.width() / 2, -size.height() / 2), size);
    QRectF box;
    if (type_ == NodeType::Decision || type_ == NodeType::Utility) {
        const double side = type_ == NodeType::Utility ? 18 : 10;
        box = content_.adjusted(-side, -6, side, 8);
    } else {
        const double swell = std::pow(2, 1 / squareness());
        const double ring = type_ == NodeType::Chance ? 2 : 5;
        box = QRectF(content_.topLeft() * swell, size * swell).adjusted(-ring, -ring, ring, ring);
        // The title is narrower than the bars, so it can reach further into the curve.
        content_.translate(0, -2);
    }
    setShape(box, outlineOf(type_, box, squareness()), type_ == NodeType::Utility ? Handle::None : Handle::Right);
}

void NodeItem::setReadout(authoring::NodeReadout readout, const QString& problem) {
    prepareGeometryChange();
    readout_ = std::move(readout);
    setProblem(problem);
    setToolTip(plainToolTip(describe()));
    update();
}

void NodeItem::setPointedState(StateId state) {
    if (std::exchange(pointedState_, state) != state) {
        update();
    }
}

QPainterPath NodeItem::shape() const {
    QPainterPath path = CanvasNode::shape();
    path.addRect(feedBox());
    return path;
}

Point NodeItem::room() const {
    return {body().width(), body().height() + (caption_.isEmpty() ? 0 : kCaptionHeight)};
}

QRectF NodeItem::titleBox() const {
    return {content_.topLeft(), QSizeF(content_.width(), kTitleHeight - 1)};
}

QRectF NodeItem::barOf(StateId state) const {
    return {content_.left(), content_.top() + kTitleHeight + kRowHeight * state.index(), content_.width(),
            kRowHeight - 2};
}

StateId NodeItem::stateAt(QPointF point) const {
    const double row = std::floor((point.y() - content_.top() - kTitleHeight + 1) / kRowHeight);
    return content_.contains(point) && row >= 0 && row < static_cast<double>(states_.size())
               ? StateId(static_cast<std::size_t>(row))
               : StateId();
}

QRectF NodeItem::feedBox() const {
    return isFed_ ? captionBox() : QRectF();
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const double zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    const QColor colour = !problem().isEmpty() ? theme::colours().red
                          : hasEvidence()      ? theme::colours().amber
                                               : colourOf(type_);
    painter->setRenderHint(QPainter::Antialiasing);
    if (isSelected()) {
        painter->strokePath(outline(), QPen(theme::blend(colour, theme::colours().well, 0.35F), 7));
    }
    const QColor line =
        isSelected() ? theme::colours().text : theme::blend(colour, theme::colours().well, isPointedAt() ? 1 : 0.75F);
    drawNodeShape(*painter, type_, body(), QPen(line, std::max(1.5, 1 / zoom)), squareness());
    if (zoom < kSmallestDetail) {
        paintFromAfar(*painter);
    } else {
        painter->setFont(titleFont());
        drawLine(*painter, titleBox(), title_, theme::colours().text, Qt::AlignHCenter);
        for (qsizetype state = 0; state < states_.size(); ++state) {
            paintBar(*painter, StateId(static_cast<std::size_t>(state)));
        }
    }
    if (zoom >= kSmallestDetail && readout_.expectedUtility && type_ == NodeType::Utility) {
        painter->setFont(theme::font(12));
        drawLine(*painter, barOf(StateId(0)),
                 NetworkSession::tr("expected %1").arg(utilityText(*readout_.expectedUtility)), theme::colours().violet,
                 Qt::AlignHCenter);
    }
    paintTrimmings(*painter);
}

double NodeItem::squareness() const {
    return std::clamp(1.8 + 0.4 * static_cast<double>(states_.size()), 2.6, 12.0);
}

QRectF NodeItem::captionBox() const {
    const QString text = readout_.unperceived ? NetworkSession::tr("not perceived") : caption_;
    const double width = std::min(QFontMetricsF(theme::font(11)).horizontalAdvance(text) + 16, body().width());
    return text.isEmpty() ? QRectF() : QRectF(-width / 2, body().bottom() + 3, width, kCaptionHeight - 1);
}

bool NodeItem::hasEvidence() const {
    return readout_.finding.observed.valid() || !readout_.finding.likelihood.empty();
}

bool NodeItem::showsUtilities() const {
    return type_ == NodeType::Decision && std::ssize(readout_.optionUtilities) == states_.size();
}

QString NodeItem::describe() const {
    QStringList lines{NetworkSession::tr("%1 (%2)").arg(title_, worded(type_)), about_, caption_, problem()};
    const std::vector<double>& numbers = showsUtilities() ? readout_.optionUtilities : readout_.belief;
    const std::vector<double>& likelihood = readout_.finding.likelihood;
    for (qsizetype state = 0; state < states_.size() && std::ssize(numbers) == states_.size(); ++state) {
        const auto index = static_cast<std::size_t>(state);
        lines.append(QString("%1: %2").arg(states_[state], QLocale().toString(numbers[index], 'f', 4)));
        if (index < likelihood.size()) {
            lines.back() += NetworkSession::tr(", likelihood %1").arg(QLocale().toString(likelihood[index], 'g', 3));
        }
    }
    if (readout_.expectedUtility) {
        lines.append(NetworkSession::tr("Under the best policy: %1").arg(utilityText(*readout_.expectedUtility)));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

void NodeItem::paintBar(QPainter& painter, StateId state) const {
    const QRectF bar = barOf(state);
    const bool isBest = showsUtilities() && state == readout_.best;
    const bool isObserved = state == readout_.finding.observed;
    fillRounded(painter, bar, state == pointedState_ ? theme::colours().line : theme::colours().chrome, 3);
    QString value = "–";
    double from = 0;
    double to = 0;
    if (showsUtilities()) {
        const double utility = readout_.optionUtilities[state.index()];
        const double least = std::min(std::ranges::min(readout_.optionUtilities), 0.0);
        const double span = std::max(std::max(std::ranges::max(readout_.optionUtilities), 0.0) - least, 1e-12);
        from = (std::min(utility, 0.0) - least) / span;
        to = (std::max(utility, 0.0) - least) / span;
        value = utilityText(utility);
    } else if (std::ssize(readout_.belief) == states_.size()) {
        to = readout_.belief[state.index()];
        value = percentText(to);
    }
    const QColor colour = hasEvidence()                 ? theme::colours().amber
                          : showsUtilities() && !isBest ? theme::colours().slate
                                                        : colourOf(type_);
    fillRounded(painter, {bar.left() + from * bar.width(), bar.top(), (to - from) * bar.width(), bar.height()},
                theme::blend(colour, theme::colours().chrome, 0.45F), 3);
    if (isBest) {
        painter.setPen(theme::colours().green);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(bar, 3, 3);
    }
    painter.setFont(theme::font(12, isBest || isObserved ? QFont::DemiBold : QFont::Normal));
    const QRectF inner = bar.adjusted(5, 0, -4, 0);
    const int taken = drawLine(painter, inner, value, theme::colours().text, Qt::AlignRight);
    const QString& name = states_[state.index()];
    drawLine(painter, inner.adjusted(0, 0, -taken - 4, 0), isBest ? "✓ " + name : name,
             isBest || isObserved ? theme::colours().text : theme::colours().soft);
}

void NodeItem::paintFromAfar(QPainter& painter) const {
    const QRectF box = body().adjusted(8, 0, -8, 0);
    QFont font = theme::font(26, QFont::DemiBold);
    font.setPixelSize(
        std::clamp(static_cast<int>(26 * box.width() / (QFontMetricsF(font).horizontalAdvance(title_) + 8)), 17, 26));
    painter.setFont(font);
    drawLine(painter, box.translated(0, states_.isEmpty() ? 0 : -8), title_, theme::colours().text, Qt::AlignHCenter);
    if (showsUtilities()) {
        painter.setFont(theme::font(20, QFont::DemiBold));
        drawLine(painter, box.translated(0, 17), "✓ " + states_.value(readout_.best.index()), theme::colours().green,
                 Qt::AlignHCenter);
        return;
    }
    QRectF piece(content_.left(), 11, 0, 11);
    for (std::size_t state = 0; state < readout_.belief.size(); ++state) {
        piece = {piece.right(), piece.top(), readout_.belief[state] * content_.width(), piece.height()};
        painter.fillRect(piece, hasEvidence() && state == readout_.finding.observed.index()
                                    ? theme::colours().amber
                                    : theme::blend(theme::seriesColour(state), theme::colours().chrome, 0.7F));
    }
}

void NodeItem::paintTrimmings(QPainter& painter) const {
    if (const QRectF box = captionBox(); !box.isEmpty()) {
        fillRounded(painter, box, isFed_ ? theme::colours().selection : theme::colours().well, box.height() / 2);
        painter.setFont(theme::font(11));
        drawLine(painter, box.adjusted(5, 0, -5, 0),
                 readout_.unperceived ? NetworkSession::tr("not perceived") : caption_,
                 isFed_ ? theme::colours().accent : theme::colours().muted, Qt::AlignHCenter);
    }
    paintProblem(painter, theme::colours().red);
    paintHandle(painter, colourOf(type_));
}

} // namespace troupe
