#include "editors/document/known_file.h"

namespace troupe {

KnownFile& KnownFile::of(Document& document) {
    auto* known = document.findChild<KnownFile*>();
    return known != nullptr ? *known : *new KnownFile(document);
}

KnownFile::KnownFile(Document& document) : QObject(&document), document_(document) {
    connect(&document, &Document::replaced, this, [this] { known_ = fingerprintOf(document_.project()); });
    connect(&document, &Document::saved, this, &KnownFile::lookAgain);
    lookAgain();
}

void KnownFile::lookAgain() {
    known_ = fingerprintOnDisk(document_.path().toStdString());
}

bool KnownFile::hasChangedAt(const QString& path) const {
    std::error_code ignored;
    return std::filesystem::equivalent(path.toStdString(), document_.path().toStdString(), ignored) &&
           fingerprintOnDisk(document_.path().toStdString()) != known_;
}

} // namespace troupe
