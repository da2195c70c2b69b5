#include "core/lab/runs/shards.h"

#include <charconv>
#include <map>

namespace orbat::lab {
namespace {

/// 0 for anything but a number.
int shardNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? number : 0;
}

/// "2, 5-7": as Slurm's `--array` takes them.
std::vector<Message> gapsBetween(const std::map<int, const ShardFile*>& present, int count) {
    std::vector<Message> gaps;
    int expected = 1;
    const auto reach = [&](int index) {
        if (index > expected)
            gaps.push_back(Message::verbatim(std::to_string(expected) +
                                             (index - 1 > expected ? "-" + std::to_string(index - 1) : "")));
        expected = index + 1;
    };
    for (const auto& entry : present)
        reach(entry.first);
    reach(count + 1);
    return gaps;
}

} // namespace

GameRange Shard::of(std::int64_t games) const {
    return {games * (index - 1) / count, games * index / count};
}

Result<Shard> parseShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const Shard shard{shardNumber(text.substr(0, slash)),
                      slash == std::string_view::npos ? 0 : shardNumber(text.substr(slash + 1))};
    if (shard.index < 1 || shard.index > shard.count || shard.count > mostShards)
        return fail(msg("Lab", "“%1” is not a shard.").arg(text),
                    msg("Lab", "Write I/N, with I from 1 to N and N up to %1.").arg(mostShards));
    return shard;
}

Result<RunResult> mergeShards(std::span<const ShardFile> shards) {
    if (shards.empty())
        return fail(msg("Lab", "There are no shards to merge."));
    const ShardFile& first = shards.front();
    RunResult whole{.run = first.result.run};
    std::map<int, const ShardFile*> present;
    Problems problems;
    for (const ShardFile& part : shards) {
        const Shard shard = part.result.shard;
        if (part.result.run != whole.run || shard.count != first.result.shard.count) {
            problems.push_back(
                {{part.file},
                 msg("Lab", "This shard is from another run than %1.").arg(first.file),
                 msg("Lab", "Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.")});
        } else if (const auto [earlier, isNew] = present.emplace(shard.index, &part); !isNew) {
            problems.push_back(
                {{part.file},
                 msg("Lab", "Shard %1 is repeated: it is in %2 too.").arg(shard.index).arg(earlier->second->file)});
        } else {
            whole.tally += part.result.tally;
        }
    }
    if (std::vector<Message> gaps = gapsBetween(present, first.result.shard.count); !gaps.empty())
        problems.push_back({{},
                            msg("Lab", "Of %1 shards, these are missing: %2.")
                                .arg(first.result.shard.count)
                                .arg(Message::joined(std::move(gaps)))});
    if (!problems.empty())
        return fail(std::move(problems));
    return whole;
}

} // namespace orbat::lab
