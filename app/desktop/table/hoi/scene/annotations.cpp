#include "app/desktop/table/hoi/scene/annotations.h"

#include "app/common/text.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/tokens.h"
#include "core/games/hoi/table/readiness.h"
#include "core/games/hoi/table/stakes.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi::ui {
namespace {

Message conditionNote(Condition condition) {
    switch (condition) {
    case Condition::Pinned:
        return msg("Table", "Pinned: it can defend, but neither attack nor fire, until it is resupplied.");
    case Condition::Suppressed:
        return msg("Table", "Suppressed: it cannot fight until it is resupplied.");
    case Condition::Damaged:
        return msg("Table", "Damaged: it cannot fight until it is repaired, and more damage kills it.");
    default:
        return {};
    }
}

Cue cueOf(Action action, bool own) {
    switch (action.verb) {
    case Verb::Play:
    case Verb::Buy:
    case Verb::Draw:
    case Verb::Use:
    case Verb::UseCard:
        return Cue::Play;
    case Verb::Discard:
    case Verb::Scrap:
        return Cue::Harm;
    case Verb::Target:
        return own ? Cue::Harm : Cue::Choose;
    default:
        return Cue::Choose;
    }
}

class Annotator {
public:
    Annotator(const Aide& aide, const View& view, const Call* call, TableCard& card)
        : m_aide(aide), m_view(view), m_game(view.game()), m_call(call), m_card(card), m_seat(card.spot.seat) {}

    /// Later tags replace earlier ones, so the most pressing comes last.
    void annotate() {
        if (m_card.token)
            return note(Message::joined({cardName(m_game, m_card.token->source), tokenText(*m_card.token)}, ": "));
        if (m_card.id != noCard)
            m_card.face = m_card.place == noPlace ? m_game.card(m_card.id) : asItStands(m_view, m_seat, m_card.place);
        if (m_card.place != noPlace) {
            piece();
            battle();
        } else if (m_card.spot.area == Area::InPlay) {
            inPlay();
        } else if (m_card.id != noCard) {
            offTheField();
        } else if (m_card.spot.area == Area::Deck && m_view.priceToDraw() != Stock{.infrastructure = 1}) {
            tag(wordPrice(m_view.priceToDraw()), Tag::Kind::Change);
        }
        for (const std::string& sentence : sentencesByHand(m_game, m_card.id)) {
            m_card.byHand = true;
            note(byHandNote(m_game, m_card.id, sentence));
        }
        clicks();
        if (std::ranges::any_of(m_aide.awaited(), [this](Action action) {
                return action.verb != Verb::Target && belongsTo(m_aide, action, m_card);
            }))
            m_card.marked = true;
    }

private:
    void note(const Message& text) {
        if (!text.empty())
            m_card.notes << worded(text);
    }
    void tag(const Message& text, Tag::Kind kind) { m_card.tag = {worded(text), kind}; }
    void tagOutcome(Condition after) {
        m_card.tag = {after == m_card.condition ? worded(msg("Table", "No effect"))
                                                : QStringLiteral("→ ") + conditionTitle(after),
                      Tag::Kind::Outcome};
    }

    void piece() {
        const Army& army = m_view.army(m_seat);
        const Piece& piece = army[m_card.place];
        if (army.faceDown.has(m_card.place)) {
            tag(orbat::nameOf(Trait::Hidden), Tag::Kind::Change);
            note(reminderOf(Trait::Hidden));
        }
        note(conditionNote(piece.condition));
        if (army.attacked.has(m_card.place) && !m_view.battle().forces[m_seat].members.has(m_card.place)) {
            note(msg("Table", "It has attacked this round."));
            tag(msg("Table", "Has attacked"), Tag::Kind::Change);
        }
        const std::vector<Message> changes = changesOf(m_view, m_seat, m_card.place);
        if (changes.empty())
            return;
        note(msg("Table", "Changed by an effect: %1").arg(Message::joined(changes)));
        m_card.armorChanged = piece.armor != m_game.facts(piece.card).armor;
        m_card.piercingChanged = piece.piercingBonus != 0;
        // The numbers speak for themselves.
        if (std::ssize(changes) > int{m_card.armorChanged} + int{m_card.piercingChanged})
            tag(piece.bans != 0 ? changes.front() : changes.back(), Tag::Kind::Change);
    }

    void battle() {
        const Force& force = m_view.battle().forces[m_seat];
        const Place place = m_card.place;
        const bool drafted = m_card.own && m_aide.draft() != nullptr && m_aide.draft()->marks(m_card.serial);
        m_card.inForce = force.members.has(place);
        m_card.marked = m_card.inForce || drafted;
        m_card.faded =
            m_view.battle().underway && !m_card.marked && (m_card.own || !m_view.battle().forces[m_seat].slots.empty());
        if (m_call != nullptr && m_call->forecast && m_card.marked) {
            if (m_call->forecast->killed[m_seat].has(place))
                tag(msg("Table", "May be killed"), Tag::Kind::Outcome);
            else if (m_call->forecast->damaged[m_seat].has(place))
                tag(msg("Table", "May be damaged"), Tag::Kind::Outcome);
        }
        if (const FireOrder order = m_aide.habits().orderOf(place);
            m_card.own && force.members.has(place) && order != FireOrder())
            tag(order.range ? msg("Table", "Fires: %1").arg(orbat::nameOf(*order.range)) : msg("Table", "Holds fire"),
                Tag::Kind::Order);
        if (force.covering.has(place))
            tag(orbat::nameOf(Token::Cover), Tag::Kind::Change);
        if (drafted)
            tag(m_view.step() == Step::Repair ? msg("Table", "Restore")
                : m_view.step() == Step::Fire ? msg("Table", "Fires")
                                              : msg("Table", "Joins"),
                Tag::Kind::Order);
        if (const auto* draft = dynamic_cast<const ForceDraft*>(m_aide.draft()); draft && !m_card.own)
            for (const PlannedPick& pick : draft->picks())
                if (pick.order.action.subject == place)
                    pick.landing ? tagOutcome(pick.landing->result) : tag(msg("Table", "Chosen"), Tag::Kind::Order);
        if (const auto* draft = dynamic_cast<const TokenDraft*>(m_aide.draft()))
            for (const PlacedToken& token : draft->tokens())
                if (token.target == place && token.shot.firer != m_seat && token.landing)
                    tagOutcome(token.landing->result);
    }

    void inPlay() {
        const CardFacts& facts = m_game.facts(m_card.id);
        if (facts.kind != Kind::Doctrine) {
            m_card.standings.push_back({worded(orbat::nameOf(facts.kind)), {}});
            for (const AbilityId ability : facts.abilities)
                m_card.standings.push_back(
                    {worded(wordAbility(m_game, m_card.id, m_game.ability(ability).written)), {}});
            return;
        }
        m_card.marked = m_view.battle().forces[m_seat].doctrine == m_card.id;
        m_card.price = m_card.own ? m_view.priceToUse(m_card.id) : facts.useCost;
        m_card.face->useCost = {m_card.price->factory, m_card.price->infrastructure, m_card.price->supply};
        if (!facts.canAttack())
            return m_card.standings.push_back({worded(msg("Table", "For defence")), {}});
        // As it stood before the draft spent it.
        const View known = m_aide.sight().view(m_aide.known());
        const Readiness readiness = readinessOf(known, m_seat, m_card.id);
        m_card.points = m_aide.sight().pointsOf(m_card.id);
        m_card.faded = readiness.used && !m_card.marked;
        if (known.battle().forces[m_seat].doctrine == m_card.id)
            return m_card.standings.push_back({worded(msg("Table", "Attacking now")), {}});
        filling(readiness);
        if (!m_game.isGoldfish(opponentOf(m_seat)) && m_view.round() > 0)
            blocking(readiness);
        if (const Shortage& lack = m_card.own ? readiness.force : readiness.defence;
            lack.size() > 0 && !readiness.used && (m_card.own || readiness.blocking == Blocking::No))
            note(wordShortage(m_game, known.army(known.seat()), lack, m_card.own ? Role::Attacker : Role::Defender));
    }

    void filling(const Readiness& readiness) {
        const Army& army = m_view.army(m_seat);
        Message text = msg("Table", "Can be filled");
        if (readiness.used)
            text = msg("Table", "Used this round");
        else if (readiness.force.size() > 0 && !m_card.own && army.faceDown.size() >= readiness.force.size())
            text = msg("Table", "May be filled");
        else if (readiness.force.size() > 0)
            text = msg("Table", "Needs %1").arg(wordLack(readiness.force));
        else if (!readiness.payable && m_view.phase() >= Phase::Armament)
            text = msg("Table", "Cannot be paid for");
        m_card.standings.push_back({worded(text), readiness.canAttack() ? std::optional(m_card.own) : std::nullopt});
    }

    void blocking(const Readiness& readiness) {
        if (readiness.blocking == Blocking::No)
            m_card.standings.push_back({worded(m_card.own || readiness.defence.size() == 0
                                                   ? msg("Table", "Cannot be blocked")
                                                   : msg("Table", "To block: %1").arg(wordLack(readiness.defence))),
                                        m_card.own});
        else
            m_card.standings.push_back({worded(readiness.blocking == Blocking::Maybe ? msg("Table", "May be blocked")
                                               : m_card.own                          ? msg("Table", "They can block it")
                                                            : msg("Table", "You can block it")),
                                        {}});
    }

    void offTheField() {
        const Area area = m_card.spot.area;
        if (m_card.index == 0 && !m_view.lookedAt().empty())
            tag(msg("Table", "On top"), Tag::Kind::Change);
        if (m_aide.draft() != nullptr && m_card.serial != noSerial && m_aide.draft()->marks(m_card.serial)) {
            m_card.marked = true;
            tag(m_view.step() == Step::ReturnCards ? msg("Table", "Return") : msg("Table", "Joins"), Tag::Kind::Order);
        }
        if (area != Area::Hand && area != Area::Side)
            return;
        const CardFacts& facts = m_game.facts(m_card.id);
        const Stock price = m_view.priceOf(m_card.id);
        m_card.price = price;
        m_card.face->cost = {price.factory, price.infrastructure, price.supply};
        if (price != facts.cost)
            note(msg("Table", "It costs %1 now, and not the printed %2.")
                     .arg(wordPrice(price))
                     .arg(wordPrice(facts.cost)));
        if (const int lacking = techLacking(m_game, m_view.assets(m_seat), facts); lacking > 0 && price != facts.cost)
            note(msgPlural("Table", "You lack %n tech level(s) for it.").count(lacking));
    }

    void clicks() {
        const Step step = m_aide.known().step;
        m_card.usable = std::ranges::any_of(m_card.clicks, usesAbility);
        const bool lit = !m_card.clicks.empty() && !isHousekeeping(step, m_card.clicks.front());
        if (m_card.spot.area == Area::Hand || m_card.spot.area == Area::Side)
            m_card.faded = m_aide.isAsking() && !lit;
        if (!lit)
            return;
        const Action action = m_card.clicks.front();
        m_card.cue = cueOf(action, m_card.own);
        m_card.faded = false;
        if (action.verb == Verb::Target && step == Step::Pick) {
            const std::optional<Landing> landing = m_view.preview(m_card.place);
            if (landing)
                tagOutcome(landing->result);
            else if (m_view.effect().operation != Operation::Destroy)
                m_card.cue = Cue::Choose;
        }
        if (m_aide.drafts(action) && action.verb != Verb::Restore)
            return;
        if (action.verb == Verb::Play || action.verb == Verb::Buy)
            cautionAgainst(action);
        for (const Action each : m_card.clicks)
            if (each == action || usesAbility(each))
                m_card.notes.prepend(worded(m_game.describe(m_view, each)));
    }

    void cautionAgainst(Action action) {
        if (m_aide.known().step == Step::Draw && !m_view.allows(action))
            note(msg("Table", "Playing it ends your draw phase."));
        const auto orders = m_aide.ordersFor(action);
        const CardId doctrine = orders ? attackGivenUp(m_aide.sight(), m_aide.known(), actionsOf(*orders)) : noCard;
        if (doctrine == noCard)
            return;
        tag(msg("Table", "No attack then"), Tag::Kind::Caution);
        note(msg("Call", "That leaves too little to attack with %1.").arg(cardName(m_game, doctrine)));
    }

    const Aide& m_aide;
    const View& m_view;
    const Game& m_game;
    const Call* m_call;
    TableCard& m_card;
    Seat m_seat;
};

} // namespace

void annotate(const Aide& aide, const View& view, const Call* call, TableCard& card) {
    Annotator(aide, view, call, card).annotate();
}

} // namespace orbat::hoi::ui
