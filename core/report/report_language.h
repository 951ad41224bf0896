#pragma once

#include "core/base/message.h"

namespace troupe {

struct ReportLanguage {
    /// As in "de".
    std::string code = "en";
    /// For the patterns of the catalogue, and for the descriptions in the bundled files. Null leaves them English.
    Translator patterns;
    Translator libraryTexts;
};

} // namespace troupe
