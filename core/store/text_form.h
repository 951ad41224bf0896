#pragma once

#include "core/store/project.h"

// The `.trp` form: "street.trp" and, if there are any attachments, "street.files/assets" and "street.files/kept".

namespace troupe {

Project readTextForm(const std::filesystem::path& path);
/// Files that it drops or replaces are kept in "street.files/removed", as the user may have put them there.
void writeTextForm(const Project& project, const std::filesystem::path& path);

} // namespace troupe
