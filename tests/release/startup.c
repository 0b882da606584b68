/* What a Rust program takes from Microsoft's C runtime, which comes only with Visual Studio. */

int main(int, char **);
__declspec(dllimport) void ExitProcess(unsigned);

/* Rust asks Windows for its arguments. */
void mainCRTStartup(void) { ExitProcess(main(0, 0)); }

int _fltused;
void *type_info __asm__("??_7type_info@@6B@");

/* The directory of thread-local storage. The linker sorts sections by what follows the `$`. */
__attribute__((section(".tls"))) char tls_start;
__attribute__((section(".tls$ZZZ"))) char tls_end;
__attribute__((section(".CRT$XLA"))) void *const before_callbacks;
__attribute__((section(".CRT$XLZ"))) void *const after_callbacks;
unsigned _tls_index;
const void *const _tls_used[5] = {&tls_start, &tls_end, &_tls_index, &before_callbacks + 1, 0};

/* It touches each page of a large frame in turn, and MinGW's libgcc has it under another name. */
#pragma comment(lib, "gcc")
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");
