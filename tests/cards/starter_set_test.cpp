#include "core/cards/abilities/card_abilities.h"
#include "core/cards/traits.h"
#include "core/decks/legality.h"
#include "core/decks/warnings.h"
#include "tests/support/scratch_library.h"
#include "tests/support/starter_field.h"
#include "tests/support/test.h"

#include <map>

using namespace orbat;

/// Holds the set to what docs/manual/starter-set.md says of it.
class StarterSetTest : public QObject {
    Q_OBJECT

    test::StarterField m_field;
    std::vector<const Card*> m_cards = m_field.cards->cardsOf("starter");

    template <class Test>
    [[nodiscard]] int countOf(Test test) const {
        return static_cast<int>(
            std::count_if(m_cards.begin(), m_cards.end(), [&](const Card* card) { return test(*card); }));
    }

    static int pointsOf(const Attack& attack) {
        constexpr std::array byToken{2, 4, 5, 9, 2, 1};
        int points = byToken[static_cast<std::size_t>(attack.token)];
        if (attack.token <= Token::Kill) {
            points += attack.piercing - 1 + 3 - 2 * static_cast<int>(attack.range) + (attack.inverse ? 2 : 0);
            points -= attack.targets.empty() ? 0 : attack.targets == std::vector{UnitClass::Ground} ? 1 : 3;
        }
        return points * attack.count;
    }

    static int pointsOf(const Card& unit) {
        std::map<Range, int> byRange;
        int best = 0;
        for (const Attack& attack : unit.attacks)
            best = std::max(best, byRange[attack.range] += pointsOf(attack));
        int points = (unit.typeMask() & maskOf(UnitClass::Air)) != 0 ? 3
                     : unit.types == std::vector{UnitType::Support}  ? -1
                                                                     : 1;
        points +=
            static_cast<int>(unit.types.size() + byRange.size()) - 2 + 4 * (unit.armor - 1) + best - 3 * unit.tech;
        const std::map<std::string, int> byTrait{
            {"anti-air", 2},  {"free-supply", 2}, {"victory-or-valhalla", 2}, {"hidden", 1},      {"rapid-reserves", 1},
            {"artillery", 0}, {"frail", -2},      {"untrained", -4},          {"unreliable", -5}, {"obstacle", -6}};
        for (const std::string& trait : unit.traits)
            points += byTrait.at(trait);
        return points;
    }

private Q_SLOTS:
    void hasTheStatedCounts() {
        QString row = QStringLiteral("| %1 |").arg(m_cards.size());
        for (const Kind kind : {Kind::Unit, Kind::Doctrine, Kind::Hq, Kind::Economy})
            row += QStringLiteral(" %1 |").arg(countOf([kind](const Card& card) { return card.kind == kind; }));
        for (const std::string_view faction : builtInFactions)
            row +=
                QStringLiteral(" %1 |").arg(countOf([faction](const Card& card) { return card.faction == faction; }));
        QFile page(ORBAT_SOURCE_DIR "/docs/manual/starter-set.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY2(page.readAll().contains(row.toUtf8()), qPrintable(row));
        QVERIFY(countOf([](const Card& card) { return card.isDefenceDoctrine(); }) >= 2);
    }

    void showsEveryTraitAndTokenTwice() {
        for (const Trait trait : allOf<Trait>())
            QVERIFY2(countOf([trait](const Card& card) { return card.hasTrait(trait); }) >= 2, spell(trait).data());
        for (const Token token : allOf<Token>()) {
            const auto makesIt = [token](const Card& card) {
                return std::any_of(card.attacks.begin(), card.attacks.end(),
                                   [token](const Attack& attack) { return attack.token == token; });
            };
            QVERIFY2(countOf(makesIt) >= 2, spell(token).data());
        }
    }

    void costsUnitsByTheScale() {
        for (const Card* card : m_cards) {
            const int extra =
                card->kind == Kind::Unit ? card->cost.factory - std::max(1, (pointsOf(*card) + 6) / 7) : 0;
            QVERIFY2(extra == 0 || (extra == 1 && !card->ability.empty()), card->name.c_str());
        }
    }

    void playsEveryAbility() {
        QVERIFY(countOf([](const Card& card) { return !card.ability.empty(); }) >= 30);
        QStringList unplayed;
        for (const Card* card : m_cards)
            for (const std::string& sentence : unplayedSentences(*card, m_field.cards->sets()))
                unplayed << QString::fromStdString(sentence);
        QVERIFY2(unplayed.isEmpty(), qPrintable(unplayed.join(" / ")));
    }

    void hasThreeLegalDecksForEachFaction() {
        std::map<std::string, int> byFaction;
        for (const Deck& deck : m_field.decks) {
            const Legality legality = checkDeck(deck, m_field.format, *m_field.cards);
            QVERIFY2(
                legality.legal(),
                (deck.name + ": " + (legality.legal() ? "" : legality.problems.front().message.english())).c_str());
            for (const DeckWarning& warning : deckWarnings(deck, m_field.format, *m_field.cards))
                QVERIFY2(warning.caution == Caution::TechCost, (deck.name + ": " + warning.message.english()).c_str());
            ++byFaction[deckFaction(deck, *m_field.cards)];
        }
        QCOMPARE(byFaction, (std::map<std::string, int>{{"allies", 3}, {"axis", 3}, {"comintern", 3}}));
    }

    void playsEveryCardWithoutAnAbilityInSomeDeck() {
        for (const Card* card : m_cards) {
            const auto holdsIt = [card](const Deck& deck) { return copiesIn(deck.main, entryFor(*card)) > 0; };
            QVERIFY2(card->side || !card->ability.empty() ||
                         std::any_of(m_field.decks.begin(), m_field.decks.end(), holdsIt),
                     card->name.c_str());
        }
    }
};

ORBAT_TEST(StarterSetTest)
#include "starter_set_test.moc"
