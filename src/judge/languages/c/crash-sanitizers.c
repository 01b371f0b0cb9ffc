/* Has the sanitizers report an abort too, in short frames, and pass over what does not crash. */

#define FRAMES "stack_trace_format='    at %s:%l'"

#ifdef __cplusplus
extern "C" {
#endif

const char *__asan_default_options(void) {
  return "handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
         "quarantine_size_mb=16:" FRAMES;
}

const char *__ubsan_default_options(void) { return "print_stacktrace=1:" FRAMES; }

#ifdef __cplusplus
}
#endif
