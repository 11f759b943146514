// Calls a lesson's C++ function on cases from standard input, and prints each result as JSON.
// tests/support/cpp.py writes the cases. It avoids <iostream>, which is slow to compile.
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace driver {

// A vector or a string is its length and then its items. A character is its code.
template <class T>
struct Value {
    static_assert(std::is_integral_v<T>, "wrap this function in a driver: see support/cpp.py");
    static T read() {
        char word[32];
        if (std::scanf("%31s", word) != 1) std::abort();
        if (word[0] == '-') return static_cast<T>(std::strtoll(word, nullptr, 10));
        return static_cast<T>(std::strtoull(word, nullptr, 10));
    }
    static void print(T value) {
        if constexpr (std::is_same_v<T, bool>) std::printf(value ? "true" : "false");
        else std::printf("%s", std::to_string(value).c_str());
    }
};

template <class T>
struct Value<std::vector<T>> {
    static std::vector<T> read() {
        std::vector<T> items;
        for (int left = Value<int>::read(); left > 0; --left) items.push_back(Value<T>::read());
        return items;
    }
    static void print(const std::vector<T>& items) {
        std::printf("[");
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (i) std::printf(",");
            Value<T>::print(items[i]);
        }
        std::printf("]");
    }
};

template <>
struct Value<std::string> {
    static std::string read() {
        std::string text;
        for (int left = Value<int>::read(); left > 0; --left) text += Value<char>::read();
        return text;
    }
    static void print(const std::string& text) {
        std::printf("\"");
        for (unsigned char code : text) std::printf("\\u%04x", code);
        std::printf("\"");
    }
};

template <class A, class B>
struct Value<std::pair<A, B>> {
    static std::pair<A, B> read() {
        if (Value<int>::read() != 2) std::abort();
        return {Value<A>::read(), Value<B>::read()};
    }
    static void print(const std::pair<A, B>& pair) {
        std::printf("[");
        Value<A>::print(pair.first);
        std::printf(",");
        Value<B>::print(pair.second);
        std::printf("]");
    }
};

template <class T>
struct Value<std::optional<T>> {
    static void print(const std::optional<T>& value) {
        if (value) Value<T>::print(*value);
        else std::printf("null");
    }
};

template <class Result, class... Arguments>
void call_on_each_case(Result (*function)(Arguments...)) {
    for (int left = Value<int>::read(); left > 0; --left) {
        // Braces read the arguments from left to right.
        std::tuple<std::decay_t<Arguments>...> arguments{Value<std::decay_t<Arguments>>::read()...};
        Value<std::decay_t<Result>>::print(std::apply(function, arguments));
        std::printf("\n");
        std::fflush(stdout);  // so that a crash points at its case
    }
}

}  // namespace driver
