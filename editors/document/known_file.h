#pragma once

#include "core/store/shared_file.h"
#include "editors/document/document.h"

namespace troupe {

/// What the author knows the document's file to hold. Saving over anything else would destroy another's work unseen,
/// and no watch on the file can rule that out: news comes late, and from a network drive not at all.
class KnownFile : public QObject {
    Q_OBJECT

public:
    /// It lasts as long as the document.
    static KnownFile& of(Document& document);

    [[nodiscard]] Fingerprint fingerprint() const { return known_; }
    void remember(Fingerprint known) { known_ = known; }
    /// Counts whatever the file now holds as known.
    void lookAgain();

    /// Whether `path` is the document's file, and holds something else than is known.
    [[nodiscard]] bool hasChangedAt(const QString& path) const;

private:
    explicit KnownFile(Document& document);

    Document& document_;
    Fingerprint known_ = Fingerprint::NoFile;
};

} // namespace troupe
