package io.github.plyglass.shell.algorithm;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Ends an endless loop in loaded code. Java cannot stop a thread, so each loop is given a call of {@link #onLoop}, which
 * throws once the code has ignored a stop for half a second.
 */
public final class LoopGuard {
    private static final long TURN_MILLIS = 50;
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final List<LoopGuard> ACTIVE = new CopyOnWriteArrayList<>();

    /** The guard whose thread is to look up from its work. Only that thread may ask its search whether to stop. */
    private static volatile @Nullable LoopGuard due;

    static {
        new Timer("plyglass-loop-guard", true)
                .schedule(
                        new TimerTask() {
                            private int turn;

                            @Override
                            public void run() {
                                List<LoopGuard> guards = List.copyOf(ACTIVE);
                                due = guards.isEmpty() ? null : guards.get(Math.floorMod(turn++, guards.size()));
                            }
                        },
                        TURN_MILLIS,
                        TURN_MILLIS);
    }

    private final Thread thread = Thread.currentThread();
    private final LongSupplier nodes;
    private final BooleanSupplier shouldStop;
    private long nodesSeen = -1;
    private long lastInOrder = System.nanoTime();

    /** An error, so that the loop's own {@code catch (Exception e)} lets it pass. */
    static final class EndlessLoop extends Error {
        private static final long serialVersionUID = 1;
    }

    private LoopGuard(LongSupplier nodes, BooleanSupplier shouldStop) {
        this.nodes = nodes;
        this.shouldStop = shouldStop;
    }

    /** Runs loaded code. It is left alone as long as its nodes rise or it need not stop. */
    static <T> T run(LongSupplier nodes, BooleanSupplier shouldStop, Supplier<T> code) {
        LoopGuard guard = new LoopGuard(nodes, shouldStop);
        ACTIVE.add(guard);
        try {
            return code.get();
        } finally {
            ACTIVE.remove(guard);
        }
    }

    /** Loaded code calls this at each turn of a loop. */
    public static void onLoop() {
        LoopGuard guard = due;
        if (guard != null && guard.thread.equals(Thread.currentThread())) {
            due = null;
            guard.inspect();
        }
    }

    private void inspect() {
        if (!ACTIVE.contains(this)) {
            return;
        }
        long counted = nodes.getAsLong();
        if (counted != nodesSeen || !shouldStop.getAsBoolean()) {
            nodesSeen = counted;
            lastInOrder = System.nanoTime();
        } else if (System.nanoTime() - lastInOrder > GRACE_NANOS) {
            throw new EndlessLoop();
        }
    }

    /** Returns a class file with a call of {@link #onLoop} before each backward jump, and with its exits redirected. */
    static byte[] guarded(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String type, String signature, String[] thrown) {
                                return new LoopMarker(ExitGuard.redirecting(
                                        super.visitMethod(access, name, type, signature, thrown)));
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    private static final class LoopMarker extends MethodVisitor {
        private final Set<Label> behind = new HashSet<>();

        LoopMarker(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitLabel(Label label) {
            behind.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (behind.contains(target)) {
                visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(LoopGuard.class), "onLoop", "()V", false);
            }
            super.visitJumpInsn(opcode, target);
        }
    }
}
