#pragma once

#include "core/study/study.h"

#include <QString>

namespace troupe {

class Document;

/// Where a study is to go: to the folder that the user has named, or else to `usual` or one with a number after it.
struct FolderWish {
    QString named;
    QString usual;
};

/// What comes of checking a study before its first run.
struct StudyProposal {
    /// Nothing if it cannot be planned.
    std::optional<Study> study;
    QString problem;
    /// Absolute.
    QString folder;
    QString folderProblem;
    /// Whether the folder holds runs of the same study, which are not made again.
    bool continues = false;

    [[nodiscard]] bool sound() const { return study && folderProblem.isEmpty(); }
};

/// Compiles the scenario, so it is for a thread other than the window's. It writes nothing.
StudyProposal proposeStudy(Project project, const StudyRequest& request, const FolderWish& wish);

/// Beside the document's file, or else among the user's documents.
QString usualStudyFolder(const Document& document);

struct StudyCommandText {
    QString line;
    /// Whether the document has to be saved before the command finds it as it is.
    bool needsSaving = false;
};

/// The `troupe study` that does the same, for a POSIX shell.
StudyCommandText commandForStudy(const Document& document, const StudyRequest& request, const QString& folder);

} // namespace troupe
