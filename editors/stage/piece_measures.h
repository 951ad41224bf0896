#pragma once

#include "editors/stage/stage_tool.h"

#include <QWidget>

namespace troupe {

/// Where the selection is and how large, as fields to type in.
class PieceMeasures : public QWidget {
    Q_OBJECT

public:
    explicit PieceMeasures(ToolBench& bench, QWidget* parent = nullptr);

private:
    /// Makes the edit and returns nothing, or returns why it cannot.
    using Writer = std::function<QString(double metres)>;

    [[nodiscard]] Box bounds() const;
    /// The selection, if it is one piece with just two ends.
    [[nodiscard]] const authoring::Piece* span() const;
    /// `writeOther` takes what is not a length.
    void addField(const char* name, const QString& label, const QString& help, const std::function<double()>& read,
                  const Writer& write, const std::function<QString(const QString&)>& writeOther = {});
    void addPosition(bool isPoint);
    void addSize();
    void addSpan(bool isDoor);

    ToolBench& bench_;
};

} // namespace troupe
