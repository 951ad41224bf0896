#include "editors/stage/stage_board.h"

#include "core/stage/router.h"
#include "core/stage/unreached.h"
#include "editors/forms/form_session.h"
#include "editors/playback/simulator.h"
#include "editors/stage/bitmap_reader.h"

namespace troupe {
namespace {

using namespace authoring;

/// Pixels along the longer side. A scan may have far more than any screen shows.
constexpr int kFinestPicture = 4096;

QImage decoded(const std::string& bytes) {
    BitmapReader reader(bytes);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > kFinestPicture) {
        reader.setScaledSize(size.scaled(kFinestPicture, kFinestPicture, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

std::vector<Floor> exitsOf(const Layout& layout, const Script& script) {
    std::vector<Floor> exits;
    for (const Place& place : layout.places) {
        if (script.isA(place.role, "Exit")) {
            exits.push_back({place.level, place.area});
        }
    }
    return exits;
}

/// The spots just before and just behind a gate.
using Gate = std::array<Position, 2>;

std::vector<Gate> gatesOf(const Layout& layout, const Script& script) {
    constexpr double kStepAway = 0.3;
    std::vector<Gate> gates;
    for (const Prop& prop : layout.props) {
        if (!prop.footprint.empty() && script.isA(prop.role, "TicketGate")) {
            const Point ahead = direction(prop.heading);
            const double reach = std::abs(dot(prop.footprint.front() - prop.point, ahead)) + kStepAway;
            gates.push_back({{{prop.point + ahead * reach, prop.level}, {prop.point - ahead * reach, prop.level}}});
        }
    }
    return gates;
}

/// Routes go round a gate, but people can pass through it. So a gate that leads to ground from which there is a way out
/// counts as an exit.
std::vector<Floor> unreachedThrough(const Stage& stage, std::vector<Floor> exits, std::vector<Gate> gates) {
    constexpr Point kPatch{0.05, 0.05};
    std::erase_if(gates, [&](const Gate& gate) {
        return std::ranges::any_of(gate, [&](const Position& side) {
            return !stage.router().openSpace().mesh().locate(side.point - stage.router().survey().origin, side.level);
        });
    });
    while (true) {
        std::vector<Floor> unreached = unreachedGround(stage, exits);
        const auto isCutOff = [&](const Position& side) {
            return std::ranges::any_of(unreached, [&](const Floor& floor) {
                return floor.level == side.level && contains(floor.area, side.point);
            });
        };
        const auto gate =
            std::ranges::find_if(gates, [&](const Gate& each) { return isCutOff(each[0]) != isCutOff(each[1]); });
        if (gate == gates.end()) {
            return unreached;
        }
        std::ranges::transform(*gate, std::back_inserter(exits), [&](const Position& side) {
            const Point low = side.point - kPatch;
            const Point high = side.point + kPatch;
            return Floor{side.level, {Polygon{{low, {high.x, low.y}, high, {low.x, high.y}}}}};
        });
        gates.erase(gate);
    }
}

} // namespace

StageBoard::StageBoard(FormSession& session, const Simulator& simulator, QObject* parent)
    : QObject(parent), session_(session), simulator_(simulator), script_(session.document().script()) {
    surveyor_.setMaxThreadCount(1);
    connect(&session, &FormSession::replaced, this, [this] {
        selection_.clear();
        level_.clear();
        pictures_.clear();
        layout_.reset();
        stage_.reset();
        unreached_.clear();
        faults_.clear();
    });
    connect(&session, &FormSession::changed, this, &StageBoard::followText);
    connect(&session, &FormSession::checked, this, &StageBoard::followCheck);
}

const Piece* StageBoard::find(const Handle& handle) const {
    const auto found = std::ranges::find(pieces_, handle, &Piece::handle);
    return found == pieces_.end() ? nullptr : &*found;
}

Box StageBoard::bounds() const {
    Box here;
    Box everywhere;
    for (const Piece& piece : pieces_) {
        if (const Box own = piece.bounds(); !own.empty() && piece.kind != PieceKind::Camera) {
            const Point margin =
                Point{1, 1} * (piece.kind == PieceKind::Road ? piece.width / 2 + piece.sidewalk : Metres{}).value;
            for (Box* box : {&everywhere, shows(piece) ? &here : &everywhere}) {
                box->include(own.low - margin);
                box->include(own.high + margin);
            }
        }
    }
    return here.empty() ? everywhere : here;
}

const LevelEntry& StageBoard::level() const {
    const auto found = std::ranges::find(levels_, level_, &LevelEntry::name);
    return found != levels_.end() ? *found : *std::ranges::find(levels_, std::string(), &LevelEntry::name);
}

const LevelEntry* StageBoard::levelBeside(int step) const {
    const std::ptrdiff_t index = &level() - levels_.data() + step;
    return index >= 0 && index < std::ssize(levels_) ? &levels_[static_cast<std::size_t>(index)] : nullptr;
}

void StageBoard::setLevel(const std::string& name) {
    if (std::exchange(level_, name) != name) {
        std::erase_if(selection_, [this](const Handle& each) { return find(each) != nullptr && !shows(*find(each)); });
        emit edited();
        emit levelChanged();
        emit selectionChanged();
        emit changed();
    }
}

bool StageBoard::shows(const Piece& piece) const {
    return piece.kind == PieceKind::Camera || piece.isOn(level().name);
}

Pieces StageBoard::selected() const {
    Handles sorted = selection_;
    std::ranges::sort(sorted);
    Pieces chosen;
    for (const Piece& piece : pieces_) {
        if (std::ranges::binary_search(sorted, piece.handle)) {
            chosen.push_back(&piece);
        }
    }
    return chosen;
}

Pieces StageBoard::selectedWithAttached() const {
    return withAttached(*script_, pieces_, selected());
}

void StageBoard::select(Handles handles) {
    if (handles != selection_) {
        selection_ = std::move(handles);
        emit selectionChanged();
    }
}

void StageBoard::selectAll() {
    Handles all;
    for (const Piece& piece : pieces_) {
        if (shows(piece) && !piece.bounds().empty()) {
            all.push_back(piece.handle);
        }
    }
    select(std::move(all));
}

const RoadNetwork* StageBoard::roads() const {
    return stage_ ? stage_->roads().get() : nullptr;
}

Level StageBoard::levelNumber() const {
    return static_cast<Level>(&level() - &*std::ranges::find(levels_, std::string(), &LevelEntry::name));
}

std::vector<Area> StageBoard::unreached() const {
    std::vector<Area> areas;
    for (const Floor& floor : unreached_) {
        if (floor.level == levelNumber()) {
            areas.push_back(floor.area);
        }
    }
    return areas;
}

void StageBoard::followText() {
    const std::string levelBefore = level().name;
    script_ = session_.document().script();
    levels_ = levelsOf(*script_);
    emit edited();
    readPieces();
    if (std::erase_if(selection_, [this](const Handle& each) { return script_->find(each) == nullptr; }) > 0) {
        emit selectionChanged();
    }
    if (level().name != levelBefore) {
        emit levelChanged();
    }
    emit changed();
}

void StageBoard::readPieces() {
    pieces_ = piecesOf(*script_, layout_.get());
    loadPictures();
}

void StageBoard::loadPictures() {
    const Attachments& assets = session_.document().project().assets;
    for (Piece& piece : pieces_) {
        if (piece.kind != PieceKind::Picture) {
            continue;
        }
        const QString file = QString::fromStdString(piece.file);
        if (const auto asset = assets.find(piece.file); asset != assets.end() && !pictures_.contains(file)) {
            pictures_.insert(file, decoded(asset->second));
        }
        const QImage image = pictures_.value(file);
        piece.depth = piece.width * (image.isNull() ? 0.75 : static_cast<double>(image.height()) / image.width());
    }
}

void StageBoard::followCheck() {
    const Check& check = simulator_.check();
    if (check.source.text != script_->tree().source.text) {
        return;
    }
    if (check.layout) {
        layout_ = check.layout;
        if (std::ranges::any_of(pieces_, [](const Piece& each) {
                return each.computed || (each.kind == PieceKind::Prop && !each.host.empty());
            })) {
            readPieces();
        }
    }
    faults_.clear();
    for (const Diagnostic& finding : check.diagnostics) {
        const auto piece = std::ranges::find_if(pieces_, [&](const Piece& each) {
            return each.range.begin <= finding.location.range.begin && finding.location.range.begin < each.range.end;
        });
        if (piece != pieces_.end() && finding.location.file == check.source.name) {
            faults_.try_emplace(piece->handle, finding);
        }
    }
    stage_ = check.stage;
    findUnreached();
    emit changed();
}

void StageBoard::findUnreached() {
    surveyor_.clear();
    if (!stage_ || !layout_) {
        unreached_.clear();
        return;
    }
    surveyor_.start([this, stage = stage_, exits = exitsOf(*layout_, *script_), gates = gatesOf(*layout_, *script_)] {
        std::vector<Floor> found;
        try {
            found = unreachedThrough(*stage, exits, gates);
        } catch (const Failure&) {
            found.clear(); // The plan is still of use without the red.
        }
        QMetaObject::invokeMethod(this, [this, stage, found] {
            if (stage == stage_) {
                unreached_ = found;
                emit changed();
            }
        });
    });
}

} // namespace troupe
