#include "core/authoring/preview/line_up.h"

#include "core/program/attributes.h"
#include "core/program/compile.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

class Dresser {
public:
    explicit Dresser(const Program& program) : program_(program) {}

    std::vector<Appearance> examplesOf(const std::string& name, std::size_t most) {
        if (const auto casting = std::ranges::find(program_.castings, name, &Casting::name);
            casting != program_.castings.end()) {
            addMembers(*casting, most);
        } else if (const auto set = std::ranges::find(program_.sets, name, &Set::name); set != program_.sets.end()) {
            addSet(*set, most, 0);
        }
        return std::move(people_);
    }

private:
    void addSet(const Set& set, std::size_t most, int depth) {
        constexpr int kDeepestGroup = 8;
        if (set.cast.valid()) {
            addMembers(program_[set.cast], most);
        } else if (set.parts.empty() && set.role.valid()) {
            addMembers({.name = set.name, .key = keyOf(set.name), .role = set.role, .members = SetId(0), .count = 0},
                       most);
        }
        for (const Value& part : set.parts) {
            if (const auto* inner = std::get_if<SetId>(&part); inner != nullptr && depth < kDeepestGroup) {
                addSet(program_[*inner], most, depth + 1);
            } else if (const auto* thing = std::get_if<ThingId>(&part); thing != nullptr && people_.size() < most) {
                addSlot(thing->slot);
            }
        }
    }

    void addMembers(const Casting& casting, std::size_t most) {
        if (casting.singlesOut.valid()) {
            addSlot(casting.firstSlot);
            return;
        }
        for (std::uint32_t ordinal = 0;
             (casting.count == 0 || ordinal < casting.count) && ordinal < most && people_.size() < most; ++ordinal) {
            add(casting, ordinal);
        }
    }

    void addSlot(std::uint32_t slot) {
        for (const Casting& casting : program_.castings) {
            if (slot >= casting.firstSlot && slot - casting.firstSlot < casting.count) {
                add(casting, slot - casting.firstSlot);
            }
        }
    }

    void add(const Casting& casting, std::uint32_t ordinal) {
        if (!program_.isA(casting.role, program_.core.person)) {
            return;
        }
        std::vector<TraitId> traits = traitsOfMember(program_, casting, ordinal, program_.header.seed);
        const auto singled = program_.personas.find(casting.firstSlot + ordinal);
        const Casting* persona =
            casting.count == 0 || singled == program_.personas.end() ? nullptr : &program_[singled->second];
        if (persona != nullptr) {
            std::ranges::copy_if(persona->traits, std::back_inserter(traits),
                                 [&](TraitId trait) { return std::ranges::count(traits, trait) == 0; });
        }
        AttributeDraw draw(program_, nullptr, program_.header.seed,
                           {casting, traits, casting.keyOfMember(ordinal), kNobody, persona});
        people_.push_back(appearanceOf(draw));
    }

    template <typename Type>
    Type drawn(AttributeDraw& draw, MetricId metric) const {
        try {
            return std::get<Type>(draw.valueOf(program_[metric].slot));
        } catch (const Fault&) {
            // It depends on the stage, and so shows what it had been given before that.
            return std::get<Type>(draw.valueOf(program_[metric].slot));
        }
    }

    template <typename Look>
    Look look(AttributeDraw& draw, MetricId metric) const {
        return enumNamed<Look>(program_[drawn<TextId>(draw, metric)]).value_or(Look{});
    }

    Appearance appearanceOf(AttributeDraw& draw) const {
        const CoreNames& core = program_.core;
        return {{drawn<double>(draw, core.height)},    {drawn<double>(draw, core.width)},
                drawn<Colour>(draw, core.skin),        drawn<Colour>(draw, core.hair),
                drawn<Colour>(draw, core.top),         drawn<Colour>(draw, core.bottom),
                look<Hairstyle>(draw, core.hairstyle), look<Outfit>(draw, core.outfit),
                look<Accessory>(draw, core.accessory)};
    }

    const Program& program_;
    std::vector<Appearance> people_;
};

} // namespace

std::optional<std::vector<Appearance>> lineUp(const SourceFile& scenario, const std::vector<Handle>& subjects,
                                              std::size_t most, const KeptTakes& kept) {
    const std::shared_ptr<const Program> program = compile(scenario, {.kept = kept}).program;
    if (!program) {
        return std::nullopt;
    }
    std::vector<Appearance> people;
    for (std::size_t index = 0; index < subjects.size() && people.size() < most; ++index) {
        const std::size_t allowance = std::max<std::size_t>((most - people.size()) / (subjects.size() - index), 1);
        std::ranges::copy(Dresser(*program).examplesOf(subjects[index].name, allowance), std::back_inserter(people));
    }
    return people;
}

} // namespace troupe::authoring
