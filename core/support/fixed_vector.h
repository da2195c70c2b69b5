#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace orbat {

/// A vector that never allocates and stays trivially copyable, for game states and action lists.
template <class T, std::size_t Capacity>
class FixedVector {
public:
    using value_type = T;

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] bool full() const { return m_size == Capacity; }
    [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    T* data() { return m_items.data(); }
    T* begin() { return data(); }
    T* end() { return data() + m_size; }
    [[nodiscard]] const T* data() const { return m_items.data(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + m_size; }

    T& operator[](std::size_t index) {
        assert(index < m_size);
        return m_items[index];
    }
    const T& operator[](std::size_t index) const {
        assert(index < m_size);
        return m_items[index];
    }
    T& back() { return (*this)[m_size - 1U]; }
    [[nodiscard]] const T& back() const { return (*this)[m_size - 1U]; }

    void push_back(const T& item) {
        assert(!full());
        m_items[m_size++] = item;
    }
    void pop_back() {
        assert(!empty());
        --m_size;
    }
    void clear() { m_size = 0; }

    /// Keeps the order of the others.
    void eraseAt(std::size_t index) {
        assert(index < m_size);
        std::copy(begin() + index + 1, end(), begin() + index);
        --m_size;
    }

    friend bool operator==(const FixedVector& left, const FixedVector& right) {
        return std::equal(left.begin(), left.end(), right.begin(), right.end());
    }

private:
    std::array<T, Capacity> m_items; // Left uninitialised: action lists are made on the hot path.
    std::conditional_t<(Capacity < 256), std::uint8_t, std::uint32_t> m_size = 0;
};

} // namespace orbat
