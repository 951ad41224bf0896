#include "editors/cast/cast_model.h"

#include "editors/common/natural_order.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/playback/story_tracker.h"

#include <numeric>

namespace troupe {
namespace {

constexpr std::size_t kRoot = 0;
/// For more newcomers than this at once, building the list again is quicker.
constexpr std::size_t kMostSlippedIn = 500;
/// More places than this, such as the doorsteps of a town, are folded away by role.
constexpr std::size_t kMostLoosePlaces = 24;

template <typename Piece>
std::vector<std::uint32_t> inNaturalOrder(const std::vector<Piece>& pieces) {
    std::vector<std::uint32_t> ids(pieces.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::sort(ids, naturallyBefore, [&](std::uint32_t id) { return std::string_view(pieces[id].name); });
    return ids;
}

} // namespace

CastModel::CastModel(Playback& playback, QObject* parent) : QAbstractItemModel(parent), playback_(playback) {
    rebuild();
    connect(&playback, &Playback::takeChanged, this, &CastModel::rebuild);
    connect(&playback, &Playback::timeFormatChanged, this, &CastModel::rebuild);
    connect(&playback, &Playback::takeGrew, this, &CastModel::grow);
}

void CastModel::setFilter(const QString& text) {
    filter_ = text.trimmed();
    rebuild();
}

const CastModel::Entry& CastModel::entryAt(const QModelIndex& index) const {
    return entries_[index.isValid() ? index.internalId() : kRoot];
}

QModelIndex CastModel::indexOf(ActorId actor) const {
    return indexOfEntry(actor.index() < actorEntries_.size() ? actorEntries_[actor.index()] : kRoot);
}

QModelIndex CastModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, entryAt(parent).children[row]) : QModelIndex();
}

QModelIndex CastModel::parent(const QModelIndex& child) const {
    return indexOfEntry(entryAt(child).parent);
}

int CastModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(entryAt(parent).children.size());
}

QVariant CastModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DisplayRole) {
        return entryAt(index).name;
    }
    return index.isValid() && role == Qt::ToolTipRole ? plainToolTip(entryAt(index).name) : QVariant();
}

void CastModel::rebuild() {
    beginResetModel();
    entries_.assign(1, {});
    actorEntries_.clear();
    if (const auto& take = playback_.take()) {
        addStories();
        for (const ActorId id : playback_.listedActors()) {
            const ActorRecord& actor = take->actors()[id.index()];
            const std::optional<QString> section = sectionOf(actor);
            const std::size_t role = section ? group(group(kRoot, {Kind::Section, *section}),
                                                     {Kind::Role, toQt(actor.role), playback_.colourOfRole(actor.role)})
                                             : kRoot;
            addActor(actor, role);
        }
        addPieces(take->header().layout);
    }
    endResetModel();
}

/// Newcomers of a role that is listed already are slipped in, so that the list keeps still under the pointer.
void CastModel::grow() {
    if (storiesOfTake() != stories_) {
        rebuild();
    }
    const std::vector<ActorRecord>& actors = playback_.take()->actors();
    while (actorEntries_.size() < actors.size()) {
        const ActorRecord& actor = actors[actorEntries_.size()];
        const std::optional<QString> sectionName = sectionOf(actor);
        if (!sectionName) {
            addActor(actor, kRoot);
            continue;
        }
        const std::optional<std::size_t> section = childNamed(kRoot, *sectionName);
        const std::optional<std::size_t> role = section ? childNamed(*section, toQt(actor.role)) : section;
        if (!role || actors.size() - actorEntries_.size() > kMostSlippedIn ||
            playback_.listedBefore(actor.id, ActorId(entries_[entries_[*role].children.back()].id))) {
            rebuild();
            return;
        }
        const auto row = static_cast<int>(entries_[*role].children.size());
        beginInsertRows(indexOfEntry(*role), row, row);
        addActor(actor, *role);
        endInsertRows();
        emit dataChanged(indexOfEntry(*role), indexOfEntry(*role));
        emit dataChanged(indexOfEntry(*section), indexOfEntry(*section));
    }
}

void CastModel::addActor(const ActorRecord& actor, std::size_t role) {
    actorEntries_.resize(std::max<std::size_t>(actorEntries_.size(), actor.id.index() + 1), kRoot);
    if (role != kRoot) {
        actorEntries_[actor.id.index()] = append(
            role, {Kind::Actor, toQt(actor.name), entries_[role].colour, actor.id.index(), !actor.keptFrom.empty()});
    }
}

std::vector<CastModel::Entry> CastModel::storiesOfTake() const {
    std::vector<Entry> stories;
    playback_.read([&](const Take& take) {
        for (const StoryRecord& story : take.stories()) {
            const bool happened = story.time && !story.missed();
            stories.push_back({.kind = Kind::Story,
                               .name = toQt(story.name),
                               .colour = colourOf(story.status),
                               .note = happened ? playback_.clock().timeAt(*story.time) : QString()});
        }
    });
    return stories;
}

void CastModel::addStories() {
    stories_ = storiesOfTake();
    for (const Entry& story : stories_) {
        if (passes({story.name.toStdString()})) {
            append(group(kRoot, {Kind::Section, tr("Stories")}), story);
        }
    }
}

void CastModel::addPieces(const Layout& layout) {
    const bool manyPlaces = layout.places.size() > kMostLoosePlaces;
    for (const std::uint32_t id : inNaturalOrder(layout.places)) {
        if (const Place& place = layout.places[id]; passes({place.name, place.role})) {
            const std::size_t section = group(kRoot, {Kind::Section, tr("Places")});
            append(manyPlaces ? group(section, {Kind::Role, toQt(place.role), theme::colours().faint}) : section,
                   {Kind::Place, toQt(place.name), theme::colours().muted, id});
        }
    }
    const auto addWays = [this](const auto& pieces, const QString& heading) {
        for (const std::uint32_t id : inNaturalOrder(pieces)) {
            if (passes({pieces[id].name})) {
                append(group(group(kRoot, {Kind::Section, tr("Ways")}), {Kind::Role, heading, theme::colours().faint}),
                       {Kind::Place, toQt(pieces[id].name), theme::colours().muted, id});
            }
        }
    };
    addWays(layout.roads, tr("Roads"));
    addWays(layout.crossings, tr("Crossings"));
    addWays(layout.flights, tr("Stairs and ramps"));
    for (const std::uint32_t id : inNaturalOrder(layout.props)) {
        if (const Prop& prop = layout.props[id]; !prop.portable && passes({prop.name, prop.role})) {
            const std::size_t role = group(group(kRoot, {Kind::Section, tr("Props")}),
                                           {Kind::Role, toQt(prop.role), theme::colours().faint});
            append(role, {Kind::Prop, toQt(prop.name), theme::colours().faint, id});
        }
    }
}

bool CastModel::passes(std::initializer_list<std::string_view> names) const {
    return filter_.isEmpty() || std::ranges::any_of(names, [this](std::string_view name) {
               return toQt(name).contains(filter_, Qt::CaseInsensitive);
           });
}

/// Nothing if the filter hides the actor.
std::optional<QString> CastModel::sectionOf(const ActorRecord& actor) const {
    if (!passes({actor.name, actor.role, actor.cast})) {
        return std::nullopt;
    }
    switch (actor.body) {
    case BodyKind::Person: return tr("People");
    case BodyKind::Vehicle: return tr("Vehicles");
    case BodyKind::Prop: return tr("Portable props");
    case BodyKind::None: break;
    }
    return tr("Without a body");
}

std::optional<std::size_t> CastModel::childNamed(std::size_t parent, const QString& name) const {
    const std::vector<std::size_t>& children = entries_[parent].children;
    const auto found = std::ranges::find_if(children, [&](std::size_t child) { return entries_[child].name == name; });
    return found == children.end() ? std::nullopt : std::optional(*found);
}

/// The child of that name, which is added if there is none.
std::size_t CastModel::group(std::size_t parent, Entry entry) {
    const std::optional<std::size_t> found = childNamed(parent, entry.name);
    return found ? *found : append(parent, std::move(entry));
}

std::size_t CastModel::append(std::size_t parent, Entry entry) {
    if (entry.kind != Kind::Section && entry.kind != Kind::Role) {
        for (std::size_t above = parent; above != kRoot; above = entries_[above].parent) {
            ++entries_[above].count;
        }
    }
    entry.parent = parent;
    entry.row = static_cast<int>(entries_[parent].children.size());
    entries_[parent].children.push_back(entries_.size());
    entries_.push_back(std::move(entry));
    return entries_.size() - 1;
}

QModelIndex CastModel::indexOfEntry(std::size_t entry) const {
    return entry == kRoot ? QModelIndex() : createIndex(entries_[entry].row, 0, entry);
}

} // namespace troupe
