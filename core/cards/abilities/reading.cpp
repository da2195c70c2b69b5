#include "core/cards/abilities/reading.h"

#include "core/cards/abilities/meaning/meaning.h"
#include "core/cards/abilities/playable/ability_check.h"
#include "core/cards/card_limits.h"
#include "core/cards/triggers.h"

namespace orbat {
namespace grammar {
namespace {

constexpr std::size_t longestPassage = 32; // In sentences.
constexpr std::size_t furthestLean = 3;    // In passages.

/// By these words, a sentence that cannot be read still shows that it belongs to the one before it, or that those
/// after it belong to it.
constexpr std::string_view leaningWords =
    "instead otherwise it its them they their those rest way heads tails ability effect";
constexpr std::string_view leaningOpeners = "then or only but unless that these repeat do minimum maximum limit use";
constexpr std::string_view governingOpeners =
    "when at after before once each every during on upon pay spend choose for";

/// Groups the sentences of a text into passages.
class PassageReader {
public:
    explicit PassageReader(const Source& source) : m_source(source) {}

    std::vector<Passage> read() {
        for (std::size_t at = 0; at < m_source.words.size(); at = m_trees.back().end) {
            Parse parse = parseSentence(m_source.words, at, m_source.names);
            const std::size_t end = endOfSentence(m_source.words, parse);
            m_unread.push_back(parse.sentence ? std::nullopt : std::optional(std::min(parse.furthest, end - 1)));
            m_trees.push_back(parse.sentence ? std::move(*parse.sentence) : Node{.begin = at, .end = end});
            add(m_trees.size() - 1);
        }
        std::vector<Passage> passages;
        std::size_t abilities = 0;
        for (Group& group : m_groups) {
            const std::size_t begin = m_trees[group.first].begin;
            const std::size_t end = m_trees[group.end - 1].end;
            if ((abilities += group.meaning.abilities.size()) > abilityLimits::abilities && !group.meaning.flaw)
                group.meaning = {
                    .flaw = Flaw{begin, end,
                                 msg("Abilities", "A card has at most %1 abilities.").arg(abilityLimits::abilities)}};
            Passage& passage = passages.emplace_back(
                Passage{m_source.words[begin].begin, m_source.words[end - 1].end, std::move(group.meaning.abilities)});
            if (passage.begin > 0 &&
                (m_source.text[passage.begin - 1] == '(' || m_source.text[passage.begin - 1] == '['))
                --passage.begin;
            if (group.meaning.flaw)
                passage.objection = objectionTo(*group.meaning.flaw, begin, end);
        }
        return passages;
    }

private:
    struct Group {
        std::size_t first = 0; // In sentences.
        std::size_t end = 0;
        Meaning meaning{};
    };

    [[nodiscard]] Objection objectionTo(const Flaw& flaw, std::size_t begin, std::size_t end) const {
        std::size_t last = std::clamp(flaw.end, begin + 1, end) - 1;
        // A missing word is shown at the one before it.
        while (last > begin && m_source.words[last].sort == Word::Sort::Mark &&
               isListed(m_source.words[last].text, ". , :"))
            --last;
        return {m_source.words[std::clamp(flaw.begin, begin, last)].begin, m_source.words[last].end, flaw.cause};
    }

    [[nodiscard]] Flaw flawAt(std::size_t index) const {
        const Word& word = m_source.words[index];
        if (word.text == ".")
            return {index, index + 1, msg("Abilities", "Something is missing after this word.")};
        return {index, index + 1,
                msg("Abilities", "Orbat cannot read “%1” here.")
                    .arg(m_source.text.substr(word.begin, word.end - word.begin))};
    }

    [[nodiscard]] Meaning meaningFrom(std::size_t group, std::size_t first, std::size_t end) const {
        for (std::size_t sentence = first; sentence < end; ++sentence) {
            if (m_unread[sentence])
                return {.flaw = flawAt(*m_unread[sentence])};
        }
        if (end - first > longestPassage)
            return {.flaw = Flaw{m_trees[end - 1].begin, m_trees[end - 1].end,
                                 msg("Abilities", "An ability does at most %1 things.").arg(abilityLimits::deeds)}};
        const bool afterPick = group > 0 && (m_groups[group - 1].meaning.picks || m_groups[group - 1].meaning.flaw);
        return meaningOf(std::span(m_trees).subspan(first, end - first), m_source, afterPick);
    }

    [[nodiscard]] bool holds(const Node& sentence, std::string_view words) const {
        return std::ranges::any_of(m_source.words.subspan(sentence.begin, sentence.end - sentence.begin),
                                   [&](const Word& word) { return isListed(word.text, words); });
    }

    [[nodiscard]] bool seemsToGovern(const Node& sentence) const {
        return isListed(m_source.words[sentence.begin].text, governingOpeners) || holds(sentence, ": -");
    }

    /// After "Artillery." or "This cannot attack.", a pronoun can only mean the card itself.
    [[nodiscard]] bool followsStatement() const {
        return !m_groups.empty() && m_groups.back().meaning.standing && !m_groups.back().meaning.picks;
    }

    [[nodiscard]] bool seemsToLean(const Node& sentence) const {
        const std::span<const Word> words = m_source.words.subspan(sentence.begin, sentence.end - sentence.begin);
        const bool ifYouDo = words.size() > 2 && words[0].text == "if" &&
                             (isListed(words[1].text, "so not") || isListed(words[2].text, "do did"));
        // A pronoun after "this" or after a trigger has its card in the same sentence.
        const bool selfContained =
            (words[0].text == "this" && !isListed(words[1].text, "ability effect")) ||
            (words[0].text == "if" && words[1].text == "this" && words.size() > 2 && words[2].text != "way");
        return ifYouDo || isListed(words[0].text, leaningOpeners) || holds(sentence, "instead otherwise") ||
               (!words[0].opensParagraph && !followsStatement() && !selfContained && !seemsToGovern(sentence) &&
                holds(sentence, leaningWords));
    }

    void join(std::size_t group, Meaning meaning) {
        m_groups[group].end = m_trees.size();
        m_groups[group].meaning = std::move(meaning);
        m_groups.resize(group + 1);
        if (m_governing > group)
            m_governing = group;
    }

    void add(std::size_t sentence) {
        const Node& tree = m_trees[sentence];
        const Word& opening = m_source.words[tree.begin];
        if (opening.opensParagraph && !(opening.text == "•" && m_governing && m_groups.back().meaning.flaw &&
                                        holds(m_trees[m_groups.back().first], "choose")))
            m_governing.reset();
        Meaning alone = meaningFrom(m_groups.size(), sentence, sentence + 1);
        const bool leans = m_unread[sentence] ? seemsToLean(tree)
                                              : alone.flaw && alone.flaw->leans && !(alone.opens && followsStatement());
        const bool listed = opening.text == "•" && m_governing && m_groups.back().meaning.flaw;
        const bool continues = m_governing && (listed || (!m_unread[sentence] && !alone.opens && !alone.standing));
        if (m_groups.empty() || (!leans && !continues)) {
            const bool used = !alone.abilities.empty() && alone.abilities.front().trigger == Trigger::Used;
            if (m_unread[sentence] ? seemsToGovern(tree)
                                   : (alone.opens && !tree.has(Tag::PlayOnly) && !tree.has(Tag::Toll)) || used)
                m_governing = m_groups.size();
            else if (!m_unread[sentence])
                m_governing.reset();
            m_groups.push_back({sentence, sentence + 1, std::move(alone)});
            return;
        }
        const std::size_t nearest = continues ? *m_governing : m_groups.size() - 1;
        Meaning joined = meaningFrom(nearest, m_groups[nearest].first, sentence + 1);
        for (std::size_t back = 1; joined.flaw && joined.flaw->leans && back <= std::min(nearest, furthestLean);
             ++back) {
            if (Meaning wider = meaningFrom(nearest - back, m_groups[nearest - back].first, sentence + 1); !wider.flaw)
                return join(nearest - back, std::move(wider));
        }
        join(nearest, std::move(joined));
    }

    const Source& m_source;
    std::vector<Node> m_trees;                        // One for each sentence.
    std::vector<std::optional<std::size_t>> m_unread; // The word at which it could not be read.
    std::vector<Group> m_groups;
    std::optional<std::size_t> m_governing; // The group whose trigger or cost holds for the rest of the paragraph.
};

} // namespace

std::size_t endOfSentence(std::span<const Word> words, const Parse& parse) {
    if (parse.sentence)
        return parse.sentence->end;
    std::size_t stop = std::min(parse.furthest, words.size() - 1);
    while (words[stop].text != "." && stop + 1 < words.size())
        ++stop;
    return stop + 1;
}

std::vector<Passage> readPassages(std::string_view text, const Card& card, const Names& names) {
    const std::vector<Word> words = splitIntoWords(text, names);
    const Source source{text, words, names, card};
    return PassageReader(source).read();
}

} // namespace grammar

std::vector<Passage> readAbilityText(std::string_view text, const Card& card, std::span<const CardSet> sets,
                                     Suggest suggest) {
    if (text.empty())
        return {};
    const auto characters =
        std::ranges::count_if(text, [](char byte) { return static_cast<unsigned char>(byte) >> 6U != 2; });
    if (characters > cardLimits::abilityLength || text.size() > std::size_t{4} * cardLimits::abilityLength) {
        Message cause = msg("Abilities", "An ability has at most %1 characters.").arg(cardLimits::abilityLength);
        return {{0, text.size(), {}, Objection{0, text.size(), std::move(cause)}}};
    }
    const grammar::Names names(card, sets);
    std::vector<Passage> passages = grammar::readPassages(text, card, names);
    int searches = abilityLimits::abilities;
    for (Passage& passage : passages) {
        if (passage.objection && suggest == Suggest::Yes && searches-- > 0)
            passage.objection->nearest =
                grammar::nearestPlayable(text.substr(passage.begin, passage.end - passage.begin), card, names);
    }
    return passages;
}

} // namespace orbat
