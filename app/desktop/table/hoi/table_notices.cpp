#include "app/desktop/table/hoi/table_notices.h"

#include "app/common/text.h"
#include "app/desktop/widgets/banner.h"
#include "core/decks/legality.h"

#include <QBoxLayout>
#include <QPushButton>

namespace orbat::hoi::ui {
namespace {

Message illegalDecksIn(const Game& game) {
    const CardSetup& setup = game.setup();
    const Catalogue cards(setup.sets, setup.cards);
    std::vector<Message> lines;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        std::vector<Message> faults;
        for (DeckProblem& problem : checkDeck(setup.decks[seat], setup.format, cards, Advice::None).problems)
            faults.push_back(std::move(problem.message));
        if (faults.size() > 3) {
            faults.resize(3);
            faults.push_back(Message::verbatim("…"));
        }
        if (!faults.empty() && !game.isGoldfish(seat) && (seat == 0 || setup.decks[0] != setup.decks[1]))
            lines.push_back(illegalDeckNote(setup.decks[seat], Message::joined(std::move(faults), " ")));
    }
    return lines.empty() ? Message() : Message::joined(std::move(lines), "\n");
}

} // namespace

TableNotices::TableNotices(const Game& game, bool byHand, QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    const CardSetup& setup = game.setup();
    const auto cards =
        std::ranges::count_if(setup.cards, [&](const Card& card) { return !setup.unplayedOn(card).empty(); });
    addNotice("illegal-deck", worded(illegalDecksIn(game)));
    addNotice(
        "by-hand",
        cards == 0 || !byHand
            ? QString()
            : tr("Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.",
                 nullptr, static_cast<int>(cards)));
}

void TableNotices::addNotice(const QString& name, const QString& text) {
    auto* banner = new Banner;
    banner->setObjectName(name);
    layout()->addWidget(banner);
    if (text.isEmpty())
        return;
    banner->showMessage(Tone::Warning, text);
    banner->addButton(tr("Hide"), [banner] { banner->hide(); })->setFocusPolicy(Qt::TabFocus);
}

} // namespace orbat::hoi::ui
