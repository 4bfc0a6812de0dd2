package io.github.plyglass.shell.command;

/** Two results, rendered one after the other. */
record CombinedResult(Result first, Result second) implements Result {
    @Override
    public void text(Page page) {
        first.text(page);
        second.text(page);
    }

    @Override
    public void fields(Fields fields) {
        first.fields(fields);
        second.fields(fields);
    }

    @Override
    public boolean keepsLastResult() {
        return first.keepsLastResult() && second.keepsLastResult();
    }
}
