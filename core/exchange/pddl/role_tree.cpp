#include "core/exchange/pddl/role_tree.h"

#include <algorithm>

namespace troupe::pddl {

RoleTree::RoleTree(const Task& task) : roles_(task.types.size()) {
    for (const Type& type : task.types) {
        const auto first =
            std::ranges::find_if(type.parents, [&](std::size_t parent) { return !task.types[parent].isUnion; });
        parents_.push_back(first == type.parents.end() ? kObjectType : *first);
    }
    roles_[kObjectType] = {kObjectType};
    for (std::size_t role = 1; role < task.types.size(); ++role) {
        const std::set<std::size_t> inherited = task.ancestorsOf(parents_[role]);
        for (const std::size_t type : task.ancestorsOf(role)) {
            if (!task.types[role].isUnion && !inherited.contains(type)) {
                roles_[type].push_back(role);
            }
        }
    }
}

bool RoleTree::descends(std::size_t role, std::size_t ancestor) const {
    while (role != ancestor && role != kObjectType) {
        role = parents_[role];
    }
    return role == ancestor;
}

std::size_t RoleTree::covering(const std::set<std::size_t>& types) const {
    std::size_t cover = roles_[*types.begin()].front();
    for (const std::size_t type : types) {
        for (const std::size_t role : roles_[type]) {
            while (!descends(role, cover)) {
                cover = parents_[cover];
            }
        }
    }
    return cover;
}

} // namespace troupe::pddl
