#include "app/desktop/table/hoi/sandbox/sandbox_tools.h"

#include "app/common/text.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/sandbox/place_card_dialog.h"
#include "app/desktop/table/hoi/sandbox/resources_dialog.h"
#include "core/games/hoi/match/openings.h"
#include "database/formats/games/known_games.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "app/desktop/widgets/labels.h"
#include <QLabel>
#include <set>

namespace orbat::hoi::ui {

SandboxTools::SandboxTools(Desk& desk, MatchController& controller, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_controller(controller) {
    auto* cards = new QPushButton(icon("add"), tr("Place cards…"));
    auto* resources = new QPushButton(icon("settings"), tr("Resources…"));
    auto* piles = new QPushButton(icon("cards"), tr("To the hand"));
    piles->setObjectName("to-the-hand");
    piles->setMenu(new QMenu(piles));
    connect(piles->menu(), &QMenu::aboutToShow, this, [this, piles] { fillCardsMenu(*piles->menu()); });
    cards->setObjectName("place-cards");
    resources->setObjectName("edit-resources");
    for (QPushButton* button : {cards, piles, resources})
        button->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->addWidget(cards);
    cards->setVisible(controller.isAssisted()); // A friend's game cannot take in more cards.
    layout->addWidget(piles);
    layout->addWidget(resources);
    layout->addWidget(makeLabel(tr("Right-click a card to change or remove it."), TextStyle::Muted), 1);
    connect(cards, &QPushButton::clicked, this, &SandboxTools::chooseCards);
    connect(resources, &QPushButton::clicked, this, &SandboxTools::editResources);
}

const FrameSource& SandboxTools::source() const {
    return dynamic_cast<const FrameSource&>(m_controller.match());
}

bool SandboxTools::isActive() const {
    return !m_controller.isReplay() && m_controller.match().record().allowsEdits();
}

void SandboxTools::refresh() {
    setVisible(isActive());
}

void SandboxTools::addEdit(QMenu& menu, const QString& text, std::vector<Edit> edits) {
    menu.addAction(icon("sandbox"), asButtonText(text), this, [this, edits = std::move(edits)] {
        for (const Edit& edit : edits)
            if (!m_controller.play(edit))
                break;
    });
}

void SandboxTools::fillCardsMenu(QMenu& menu) {
    menu.clear();
    const Game& game = this->game();
    const Frame frame = source().frame(m_controller.viewer());
    for (const Seat seat : {frame.seat(), opponentOf(frame.seat())}) {
        if (game.isGoldfish(seat))
            continue;
        menu.addSeparator();
        menu.addAction(asButtonText(worded(game.nameOf(seat))))->setEnabled(false);
        addEdit(menu, tr("Draw a card"), {Edit::draw(seat)});
        const auto discards = frame.view(game).assets(seat).discards;
        for (const CardId card : std::set<CardId>(discards.begin(), discards.end()))
            addEdit(menu, tr("Take %1 from the discards").arg(qs(game.card(card).name)),
                    {Edit::add(seat, Zone::Hand, card), Edit::remove(seat, Zone::Discards, card)});
    }
}

void SandboxTools::addEdits(QMenu& menu, const TableCard& card) {
    if (!isActive())
        return;
    const Seat seat = card.spot.seat;
    const auto add = [&](const QString& text, const Edit& edit) { addEdit(menu, text, {edit}); };
    menu.addSeparator();
    if (card.place != noPlace) {
        const Frame frame = source().frame(m_controller.viewer());
        const Army army = frame.view(game()).army(seat);
        for (const Condition condition : allOf<Condition>())
            if (army.units.has(card.place) && condition != card.condition)
                add(conditionTitle(condition), Edit::setCondition(seat, card.place, condition));
        if (army[card.place].has(Trait::Hidden))
            add(tr("Turn over"), Edit::flip(seat, card.place));
        add(tr("To the other line"), Edit::shift(seat, card.place));
        if (card.id != noCard)
            addEdit(menu, tr("Return to the hand"),
                    {Edit::add(seat, Zone::Hand, card.id), Edit::lift(seat, card.place)});
        add(tr("Remove from the game"), Edit::lift(seat, card.place));
    } else if (card.id != noCard && (card.spot.area == Area::Hand || card.spot.area == Area::InPlay)) {
        const Edit removal = Edit::remove(seat, card.spot.area == Area::Hand ? Zone::Hand : Zone::InPlay, card.id);
        addEdit(menu, tr("To the discards"), {removal, Edit::add(seat, Zone::Discards, card.id)});
        add(tr("Remove from the game"), removal);
    } else if (card.spot.area == Area::Deck) {
        add(tr("Draw a card, free"), Edit::draw(seat));
    }
}

void SandboxTools::chooseCards() {
    auto* dialog = new PlaceCardDialog(m_desk, game(), m_controller.viewer(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PlaceCardDialog::placed, this, [this, dialog](const CardRef& card, Seat seat, Zone zone) {
        if (place(card, seat, zone))
            dialog->report(
                worded(m_controller.match().log(m_controller.viewer(), m_controller.match().position()).back().text));
    });
    connect(&m_controller, &MatchController::refused, dialog,
            [dialog](const Refusal& refusal) { dialog->report(worded(cite(refusal))); });
    dialog->show();
}

bool SandboxTools::place(const CardRef& card, Seat seat, Zone zone) {
    if (game().find(card) == noCard) {
        Result<std::unique_ptr<Match>> larger =
            openMatch(withCard(m_controller.match().record(), *m_desk.session.catalogue(), card));
        if (!larger) {
            m_controller.refuse({{}, describe(larger.error())});
            return false;
        }
        m_controller.replaceMatch(std::move(*larger));
    }
    const CardId id = game().find(card);
    return id != noCard && m_controller.play(Edit::add(seat, zone, id));
}

void SandboxTools::editResources() {
    auto* dialog = new ResourcesDialog(source().frame(m_controller.viewer()).view(game()), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const Edit& edit : dialog->edits())
            if (!m_controller.play(edit))
                break;
    });
    dialog->open();
}

} // namespace orbat::hoi::ui
