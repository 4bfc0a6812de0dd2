package io.github.plyglass.shell.algorithm;

import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns loaded code's calls that would end the program into errors, so that it does not choose the shell's exit status. */
public final class ExitGuard {
    private static final String SELF = Type.getInternalName(ExitGuard.class);

    /** An error, so that the code's own {@code catch (Exception e)} lets it pass. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit(int status) {
            super("this tries to end the program, with status " + status + "; a search has to return instead");
        }
    }

    private ExitGuard() {}

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        throw new Exit(status);
    }

    /** Stands in for {@code Runtime.exit} and {@code Runtime.halt}. */
    public static void exit(Runtime runtime, int status) {
        throw new Exit(status);
    }

    static MethodVisitor redirecting(MethodVisitor next) {
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
                if (exits(owner, name)) {
                    super.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, "exit", typeFor(owner), false);
                } else {
                    super.visitMethodInsn(opcode, owner, name, type, isInterface);
                }
            }

            @Override
            public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
                for (int i = 0; i < arguments.length; i++) {
                    if (arguments[i] instanceof Handle method && exits(method.getOwner(), method.getName())) {
                        arguments[i] =
                                new Handle(Opcodes.H_INVOKESTATIC, SELF, "exit", typeFor(method.getOwner()), false);
                    }
                }
                super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
            }
        };
    }

    private static boolean exits(String owner, String name) {
        return (owner.equals("java/lang/System") || owner.equals("java/lang/Runtime"))
                && (name.equals("exit") || name.equals("halt"));
    }

    private static String typeFor(String owner) {
        return owner.equals("java/lang/System") ? "(I)V" : "(Ljava/lang/Runtime;I)V";
    }
}
