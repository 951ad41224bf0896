#pragma once

#include "core/authoring/network/network_edits.h"
#include "editors/forms/form_session.h"

namespace troupe {

/// What the parts of the network editor share: the network on show, the way that led to it, its selected node, and the
/// one way to change it. It is up to date by the time that any control hears of an edit from the `FormSession`.
class NetworkSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(authoring::NetworkDraft&)>;

    explicit NetworkSession(FormSession& forms, QObject* parent = nullptr);

    [[nodiscard]] FormSession& forms() const { return forms_; }
    /// The networks that were stepped through, ending with the one on show. Empty if none is.
    [[nodiscard]] const std::vector<std::string>& trail() const { return trail_; }
    [[nodiscard]] std::string name() const { return trail_.empty() ? std::string() : trail_.back(); }
    [[nodiscard]] authoring::Handle handle() const { return authoring::networkHandle(name()); }
    /// Null if no network is on show.
    [[nodiscard]] const authoring::Declared* declared() const;
    [[nodiscard]] const authoring::OpenedNetwork& opened() const { return opened_; }
    [[nodiscard]] const authoring::NetworkDraft& draft() const { return opened_.draft; }
    [[nodiscard]] const decision::Network& network() const { return opened_.draft.network; }
    [[nodiscard]] bool editable() const { return declared() != nullptr && !opened_.broken; }
    /// Not valid if none is.
    [[nodiscard]] decision::NodeId selection() const { return findNode(network(), selection_); }

    void open(const std::string& network);
    void stepInto(const authoring::Feed& feed);
    /// Until the trail is so long.
    void stepBackTo(std::size_t length);
    void select(decision::NodeId node);

    /// One step of Undo, which first copies a network of the library into the scenario. Returns why it cannot be made,
    /// if it cannot. Changes with the same `run` merge.
    [[nodiscard]] QString attempt(const QString& description, const Change& change, const QString& run = {});
    /// The same, and says why through `refused`.
    bool edit(const QString& description, const Change& change, const QString& run = {});
    /// For what is no part of a draft.
    void editHeading(const authoring::ScriptStep& step);

signals:
    /// The text has changed, or another network is on show.
    void changed();
    void navigated();
    void selectionChanged();
    /// Comes just before the text is edited.
    void aboutToBecome(const troupe::authoring::NetworkDraft& draft);
    void refused(const QString& reason);

private:
    void reread();
    void follow(std::vector<std::string> trail, std::string selection);

    FormSession& forms_;
    /// Keeps alive what `opened_` points into.
    std::shared_ptr<const authoring::Vocabulary> vocabulary_;
    std::vector<std::string> trail_;
    authoring::OpenedNetwork opened_;
    std::string selection_;
};

/// Its title, or else its name.
QString captionOf(const decision::NetworkNode& node);
QString worded(decision::NodeType type);
QString percentText(double probability);
/// With as many decimals as its size calls for.
QString utilityText(double utility);
/// The network that feeds the node. Null if none does.
const authoring::Feed* feedOf(const authoring::NodeNotes& notes);

} // namespace troupe
