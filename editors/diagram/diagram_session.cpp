#include "editors/diagram/diagram_session.h"

namespace troupe {

using namespace authoring;

DiagramSession::DiagramSession(FormSession& forms, QObject* parent) : QObject(parent), forms_(forms) {
    connect(&forms, &FormSession::replaced, this, [this] { open({}); });
    connect(&forms, &FormSession::changed, this, [this] {
        if (handle_ != Handle() && vocabulary_ != forms_.vocabulary()) {
            reread();
            emit changed();
        }
    });
}

void DiagramSession::open(const Handle& declaration) {
    if (declaration != handle_) {
        handle_ = declaration;
        selection_.clear();
        reread();
        emit navigated();
        emit changed();
        emit selectionChanged();
    }
}

void DiagramSession::select(PartId part) {
    if (part != selection()) {
        selection_ = part.valid() ? diagram_[part].key : std::string();
        emit selectionChanged();
    }
}

bool DiagramSession::edit(const QString& description, const std::vector<Change>& changes, const QString& run) {
    if (!editable()) {
        emit forms_.refused(
            isOpen() && diagram_.declared->broken
                ? tr("This has a mistake in the script, and cannot be edited here until that is mended.")
                : tr("This belongs to the library. Override it to change it here."));
        return false;
    }
    std::vector<FormSession::Step> steps;
    std::ranges::transform(changes, std::back_inserter(steps), [this](const Change& change) {
        return [this, &change](const Script& script) {
            PartEdit edit = change(openDiagram(*script.find(handle_)));
            subject_ = edit.subject;
            return std::move(edit.edits);
        };
    });
    const std::shared_ptr<const Vocabulary> before = vocabulary_;
    forms_.change(description, steps, run);
    subject_.reset();
    return before != vocabulary_;
}

void DiagramSession::reread() {
    vocabulary_ = handle_ == Handle() ? nullptr : forms_.vocabulary();
    const Declared* declared = vocabulary_ ? vocabulary_->script().find(handle_) : nullptr;
    diagram_ = declared == nullptr || declared->home == Home::Shelf ? OpenedDiagram() : openDiagram(*declared);
    if (const PartId subject = subject_ ? diagram_.at(*subject_) : PartId(); subject.valid()) {
        selection_ = diagram_[subject].key;
    }
}

} // namespace troupe
