#pragma once

#include "app/desktop/shell/desk.h"

#include <QCoreApplication>

#include <functional>
#include <vector>

class QWidget;

namespace orbat {

/// Every change that the editor makes to the library, each as one step of the cards' undo history.
/// Failures are shown over `parent`; the functions return whether the change was made or, if large, begun.
class CardCommands {
    Q_DECLARE_TR_FUNCTIONS(CardCommands)

public:
    CardCommands(Desk& desk, QWidget* parent) : m_desk(desk), m_parent(parent) {}

    /// Writes checked cards. Their sets take on any declaration that they borrow from another set.
    bool saveCards(std::vector<Card> cards, const QString& text, const QString& mergeKey = {});
    /// Gives each card a free id in `set`, which is created if it is new.
    std::vector<CardRef> addCards(std::vector<Card> cards, const CardSet& set, const QString& text);
    /// Asks first, naming the decks that hold the cards.
    bool deleteCards(const std::vector<CardRef>& cards);
    /// Deletes `duplicate`, and puts `kept` in its place in every deck.
    bool mergeCards(const CardRef& duplicate, const CardRef& kept);

    /// Asks first if cards name a declaration that is gone, and takes it off them.
    bool saveSet(const CardSet& set, const QString& text, const QString& mergeKey = {});
    /// A set of that name that is not in the library yet.
    [[nodiscard]] CardSet newSet(const QString& name) const;
    bool copySet(const std::string& id, const CardSet& copy);
    bool deleteSet(const std::string& id);
    /// From the highest priority to the lowest.
    bool orderSets(const std::vector<std::string>& ids);

private:
    /// Adds to `changes` the card's set, if it must take on a declaration for the card.
    static void adoptInto(CardChanges& changes, const Card& card, const Catalogue& catalogue);
    bool apply(CardChanges changes, const QString& text, const QString& mergeKey = {});
    bool applyStep(const CardChanges& changes, const LibrarySteps& more, const QString& text);
    bool confirmDelete(const QString& question, const std::function<bool(const CardRef&)>& goes);

    Desk& m_desk;
    QWidget* m_parent;
};

} // namespace orbat
