#pragma once

#include "core/decks/deck_edits.h"
#include "core/decks/overview/deck_groups.h"
#include "core/search/query.h"

#include <QSet>
#include <QTreeWidget>

namespace orbat {

class DeckDocument;
class Navigator;

/// The open deck's cards under headings with counts, and its maybe pile last.
class DeckList : public QTreeWidget {
    Q_OBJECT

public:
    DeckList(DeckDocument& document, Navigator& navigator, QWidget* parent = nullptr);

    void setGrouping(Grouping grouping);
    /// Shows only the cards that match; all of them without a query.
    void setFilter(std::optional<Query> filter);
    void choose(const DeckEntry& card);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Row {
        DeckEntry card;
        PileKind pile;
    };

    void rebuild();
    void addGroup(const QString& title, const Pile& cards, PileKind pile);
    void markTrouble();
    void restorePlace(const std::optional<Row>& current, int place, int scroll);
    [[nodiscard]] Pile shown(PileKind pile) const;
    [[nodiscard]] std::optional<Row> rowOf(const QTreeWidgetItem* item) const;
    [[nodiscard]] QTreeWidgetItem* itemOf(const DeckEntry& card, PileKind pile) const;
    [[nodiscard]] PileKind pileAt(QPoint point) const;

    DeckDocument& m_document;
    Navigator& m_navigator;
    Grouping m_grouping = Grouping::Kind;
    std::optional<Query> m_filter;
    std::vector<Row> m_rows;
    std::vector<QTreeWidgetItem*> m_items; // One for each row.
    QSet<QString> m_collapsed;
    bool m_rebuilding = false;
};

} // namespace orbat
