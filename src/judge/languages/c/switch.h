/* Tells a copy of the program which of its edits to be, and ends it when its steps run out. It
   includes no header and has only reserved names, so that nothing here can clash with the program's own. */
#pragma GCC system_header

#define __switch_quoted(text) #text
#define __switch_symbol(prefix, name) __asm__(__switch_quoted(prefix) name)
void *__switch_open(const char *, const char *) __switch_symbol(__USER_LABEL_PREFIX__, "fopen");
int __switch_read(void *, const char *, ...) __switch_symbol(__USER_LABEL_PREFIX__, "fscanf");
void __switch_exit(int) __switch_symbol(__USER_LABEL_PREFIX__, "_exit");

static int __switch_edit = -1, __switch_steps;

/* The first step reads the file, since a global's initialiser may take one before `main` does. */
static int __switch_step(int __first, int __last) {
  if (--__switch_steps < 0) {
    if (__switch_edit >= 0) __switch_exit(1);
    __switch_read(__switch_open("switch.txt", "r"), "%d %d", &__switch_edit, &__switch_steps);
  }
  return __first <= __switch_edit && __switch_edit <= __last;
}
