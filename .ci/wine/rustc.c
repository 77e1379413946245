// Stands in for rustc under Wine. Wine can start a program of the host but not wait for it, so
// `rustc.py` does the work and leaves its output and exit code in files.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static void relay(const wchar_t *name, DWORD stream) {
    char bytes[4096];
    DWORD count;
    FILE *file = _wfopen(name, L"rb");
    while ((count = fread(bytes, 1, sizeof bytes, file))) {
        WriteFile(GetStdHandle(stream), bytes, count, &count, NULL);
    }
    fclose(file);
}

int wmain(int count, wchar_t **words) {
    static wchar_t line[32768], folder[MAX_PATH], name[MAX_PATH];
    swprintf(folder, MAX_PATH, L"%ls/%lu-%lu", _wgetenv(L"RUSTC_SPOOL"), GetCurrentProcessId(), GetTickCount());
    swprintf(line, 32768, L"rustc \"%ls\"", folder);
    for (int index = 1; index < count; index++) {
        swprintf(line + wcslen(line), 32768 - wcslen(line), L" \"%ls\"", words[index]);
    }
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(_wgetenv(L"RUSTC_HOST"), line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) return 127;

    FILE *file;
    swprintf(name, MAX_PATH, L"%ls/code", folder);
    while (!(file = _wfopen(name, L"rb"))) Sleep(20);
    swprintf(name, MAX_PATH, L"%ls/output", folder);
    relay(name, STD_OUTPUT_HANDLE);
    swprintf(name, MAX_PATH, L"%ls/errors", folder);
    relay(name, STD_ERROR_HANDLE);
    return fgetc(file);
}
