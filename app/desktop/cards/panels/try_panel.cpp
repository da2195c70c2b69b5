#include "app/desktop/cards/panels/try_panel.h"

#include "app/common/text.h"
#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/unplayed.h"
#include "core/games/hoi/duel.h"
#include "core/games/hoi/text/names.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QShortcut>
#include <QStandardItemModel>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <cstdlib>

namespace orbat {
namespace {

constexpr int mostSuggestions = 30;
constexpr auto opponentsSetting = "cards/opponents";

QStringList refAsList(const CardRef& card) {
    return {qs(card.set), qs(card.id)};
}

CardRef refFromList(const QStringList& parts) {
    return {parts.value(0).toStdString(), parts.value(1).toStdString()};
}

/// For each main type, the armed unit that is nearest in cost.
std::vector<CardRef> usualOpponents(const Card& card, const Catalogue& catalogue) {
    std::array<const Card*, allOf<UnitType>().size()> nearest{};
    const auto gap = [&](const Card& other) {
        return std::abs(other.cost.total() + other.tech - card.cost.total() - card.tech);
    };
    for (const CatalogueCardPtr& entry : catalogue.cards()) {
        const Card& other = entry->card;
        if (other.types.empty() || !other.bestPiercing() || (other.id == card.id && other.set == card.set))
            continue;
        if (const Card*& best = nearest[static_cast<std::size_t>(other.types.front())];
            best == nullptr || gap(other) < gap(*best))
            best = &other;
    }
    std::vector<CardRef> refs;
    for (const Card* opponent : nearest) {
        if (opponent != nullptr)
            refs.push_back(opponent->ref());
    }
    return refs;
}

} // namespace

TryPanel::TryPanel(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_duels(new QWidget(this)), m_role(new QComboBox(this)),
      m_rules(new QComboBox(this)), m_search(new QLineEdit(this)), m_matches(new QStandardItemModel(this)),
      m_results(new QTreeWidget(this)),
      m_hint(makeLabel(tr("Duels are for units. Any card can be tried in the sandbox."), TextStyle::Muted, this)),
      m_caveat(new Banner(this)) {
    m_role->addItems({tr("Attacking"), tr("Defending")});
    m_role->setAccessibleName(tr("Role in the duel"));
    m_rules->addItems({tr("Standard rules"), tr("Classic rules")});
    m_rules->setAccessibleName(tr("Rules"));
    m_results->setObjectName("duels");
    m_results->setAccessibleName(tr("Try it"));
    m_results->setHeaderLabels({tr("Against"), tr("Enemy"), tr("This unit"), QLocale().percent()});
    m_results->setRootIsDecorated(false);
    m_results->header()->setStretchLastSection(false);
    m_results->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_results->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    new QShortcut(
        QKeySequence::Delete, m_results, [this] { removeOpponent(); }, Qt::WidgetShortcut);
    buildSearch();
    for (const QVariant& stored : desk.settings.value(opponentsSetting).toList()) {
        m_chosen = m_chosen.value_or(std::vector<CardRef>());
        m_chosen->push_back(refFromList(stored.toStringList()));
    }

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Try it"), TextStyle::Heading), 1);
    QToolButton* sandbox =
        makeIconButton("sandbox", tr("Open in the sandbox"), this, [this] { Q_EMIT sandboxWanted(); });
    sandbox->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->addWidget(sandbox);
    auto* choices = new QHBoxLayout;
    for (QComboBox* box : {m_role, m_rules}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &TryPanel::showDuels);
    }
    auto* adding = new QHBoxLayout;
    adding->addWidget(m_search);
    adding->addWidget(makeIconButton("remove", tr("Remove the opponent"), this, [this] { removeOpponent(); }));
    auto* duels = new QVBoxLayout(m_duels);
    duels->setContentsMargins({});
    duels->addLayout(choices);
    duels->addWidget(m_results, 1);
    duels->addWidget(m_caveat);
    duels->addLayout(adding);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_duels, 1);
    column->addWidget(m_hint, 1, Qt::AlignTop);
    orderTabsByLayout(this);
}

void TryPanel::buildSearch() {
    m_search->setPlaceholderText(tr("Add an opponent by name"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setObjectName("opponent");
    auto* completer = new QCompleter(m_matches, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(m_search);
    const auto take = [this](const QModelIndex& match) {
        if (!match.isValid())
            return;
        addOpponent(refFromList(match.data(Qt::UserRole).toStringList()));
        m_search->clear();
        m_matches->clear();
    };
    connect(m_search, &QLineEdit::textEdited, this, [this, completer](const QString& typed) {
        suggest(typed);
        if (!completer->popup()->isVisible())
            completer->complete();
    });
    connect(completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, take);
    connect(m_search, &QLineEdit::returnPressed, this, [this, completer, take] {
        if (!completer->popup()->currentIndex().isValid())
            take(m_matches->index(0, 0));
    });
}

void TryPanel::suggest(const QString& typed) {
    m_matches->clear();
    const NamePart part(fold(typed.toStdString()));
    for (const CatalogueCardPtr& entry : m_desk.session.catalogue()->cards()) {
        if (entry->card.kind != Kind::Unit || !part.isIn(entry->foldedName))
            continue;
        auto* item = new QStandardItem(qs(entry->card.name));
        item->setData(refAsList(entry->card.ref()), Qt::UserRole);
        m_matches->appendRow(item);
        if (m_matches->rowCount() == mostSuggestions)
            break;
    }
}

void TryPanel::setCard(const Card& card) {
    m_card = card;
    showDuels();
}

std::vector<CardRef> TryPanel::opponents() const {
    return m_chosen ? *m_chosen : usualOpponents(m_card, *m_desk.session.catalogue());
}

void TryPanel::addOpponent(const CardRef& card) {
    std::vector<CardRef> chosen = opponents();
    std::erase(chosen, card);
    chosen.insert(chosen.begin(), card);
    keepOpponents(chosen);
}

void TryPanel::removeOpponent() {
    if (const QTreeWidgetItem* item =
            m_results->currentItem() != nullptr ? m_results->currentItem() : m_results->topLevelItem(0)) {
        std::vector<CardRef> chosen = opponents();
        std::erase(chosen, refFromList(item->data(0, Qt::UserRole).toStringList()));
        keepOpponents(chosen);
    }
}

void TryPanel::keepOpponents(const std::vector<CardRef>& opponents) {
    m_chosen = opponents;
    QVariantList stored;
    for (const CardRef& opponent : opponents)
        stored.append(QVariant(refAsList(opponent)));
    m_desk.settings.setValue(opponentsSetting, stored);
    showDuels();
}

void TryPanel::showDuels() {
    m_results->clear();
    m_caveat->clear();
    m_duels->setVisible(m_card.kind == Kind::Unit);
    m_hint->setVisible(m_card.kind != Kind::Unit);
    if (m_card.kind != Kind::Unit || !checkValues(m_card).empty())
        return;
    const std::vector<CardSet>& sets = m_desk.session.catalogue()->sets();
    QStringList unplayed;
    if (!playsAsWritten(m_card, sets))
        unplayed << qs(m_card.name);
    const bool attacking = m_role->currentIndex() == 0;
    const auto rules = static_cast<RuleSet>(m_rules->currentIndex());
    const Colors colors = Colors::of(palette());
    for (const CardRef& ref : opponents()) {
        const Card* enemy = m_desk.session.catalogue()->find(ref);
        if (enemy == nullptr)
            continue;
        QString name = qs(enemy->name);
        if (!playsAsWritten(*enemy, sets))
            unplayed << name;
        for (const hoi::DuelOutcome& outcome :
             hoi::duel(attacking ? m_card : *enemy, attacking ? *enemy : m_card, rules, sets)
                 .value_or(std::vector<hoi::DuelOutcome>())) {
            const hoi::Condition own = attacking ? outcome.attacker : outcome.defender;
            const hoi::Condition theirs = attacking ? outcome.defender : outcome.attacker;
            auto* item = new QTreeWidgetItem(m_results, {std::exchange(name, {}), worded(hoi::nameOf(theirs)),
                                                         worded(hoi::nameOf(own)),
                                                         QLocale().toString(100 * outcome.probability, 'g', 4)});
            item->setData(0, Qt::UserRole, refAsList(ref));
            item->setToolTip(0, asRichText(qs(enemy->name)));
            item->setTextAlignment(3, Qt::AlignRight | Qt::AlignVCenter);
            if (theirs >= hoi::Condition::Damaged)
                item->setForeground(1, colors.ink(Tone::Good));
            if (own >= hoi::Condition::Damaged)
                item->setForeground(2, colors.ink(Tone::Bad));
        }
    }
    if (!unplayed.isEmpty())
        m_caveat->showMessage(Tone::Warning, tr("Not played in full: %1").arg(unplayed.join(", ")));
}

} // namespace orbat
