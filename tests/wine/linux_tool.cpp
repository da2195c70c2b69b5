// Under Wine, runs the Linux program that has this program's name. Wine can start one, but gives it no pipes, so the
// standard streams go through files.

#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <io.h>
#include <iostream>
#include <string>
#include <vector>
#include <windows.h>

namespace {

namespace fs = std::filesystem;

template <class Function>
Function* fromWine(const char* library, const char* name) {
    return reinterpret_cast<Function*>(reinterpret_cast<void*>(GetProcAddress(GetModuleHandleA(library), name)));
}

/// A path with a drive letter as Linux knows it. Any other text stays as it is.
std::string forLinux(const fs::path& text) {
    const bool hasDrive = text.native().find(L':') == 1;
    const char* path =
        hasDrive ? fromWine<char*(const wchar_t*)>("kernel32", "wine_get_unix_file_name")(text.c_str()) : nullptr;
    return path != nullptr ? path : text.string();
}

void copy(std::istream&& from, std::ostream& to) {
    if (from.peek() != EOF)
        to << from.rdbuf() << std::flush;
}

} // namespace

int wmain(int count, wchar_t** arguments) {
    for (const int stream : {0, 1, 2})
        _setmode(stream, _O_BINARY);
    std::wstring self(MAX_PATH, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), MAX_PATH));
    const fs::path streams = fs::temp_directory_path() / ("streams-" + std::to_string(GetCurrentProcessId()));
    fs::create_directory(streams);
    std::ofstream input(streams / "in", std::ios::binary);
    if (count > 1 &&
        std::wstring(arguments[1]) == L"stdin") // As Tesseract is told. Other tools' input is never closed.
        copy(std::move(std::cin), input);
    input.close();

    std::vector<std::string> words{"/bin/sh",
                                   "-c",
                                   R"(cd "$1" && export PATH="$2:$PATH" && shift 2 &&
                                      exec "$@" <"$0/in" >"$0/out" 2>"$0/err")",
                                   forLinux(streams),
                                   forLinux(fs::current_path()),
                                   forLinux(fs::path(self).parent_path()),
                                   "env"};
    if (const char* library = std::getenv("ORBAT_LIBRARY"))
        words.push_back(std::string("ORBAT_LIBRARY=") + library);
    if (const char* data = std::getenv("TESSDATA_PREFIX"))
        words.push_back("TESSDATA_PREFIX=" + forLinux(data));
    words.push_back(fs::path(self).stem().string());
    for (int i = 1; i < count; ++i) {
        const fs::path word = arguments[i];
        // orbat-cli.exe is reached through its script, and takes its library as Windows names it.
        words.push_back(word.extension() == ".exe"      ? word.stem().string()
                        : word.extension() == ".sqlite" ? word.string()
                                                        : forLinux(word));
    }
    std::vector<char*> pointers;
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const int status = fromWine<int(char**, int)>("ntdll", "__wine_unix_spawnvp")(pointers.data(), TRUE);

    copy(std::ifstream(streams / "out", std::ios::binary), std::cout);
    copy(std::ifstream(streams / "err", std::ios::binary), std::cerr);
    fs::remove_all(streams);
    return status;
}
